// The weather: banks of cloud, the mist in the chasm, and rain.
#include "citadel/setting.hpp"
#include "citadel/subjects.hpp"
#include "kit/weather.hpp"

namespace art::citadel {
namespace {

using namespace weather;

constexpr Vec fromBelow{-0.45, 0.89};
constexpr Vec fromAbove{-0.6, -0.8};

constexpr CloudStyle roof{
    {0x0a1018, 0x0e1620, 0x141f2a, 0x1c2c36, 0x2a4046, 0x42605e}, fromBelow, 13, 1.5, 0.5};
constexpr CloudStyle rack{
    {0x20323c, 0x283e46, 0x324c52, 0x405e60, 0x567a72, 0x78a08c}, fromBelow, 12, 1.6, 0.9};
constexpr CloudStyle scud{{0x2c444a, 0x365254, 0x446462, 0x587c74, 0x7aa08c, 0xa4c8a8}, fromBelow, 7, 2.3, 2};
constexpr CloudStyle thunderhead{
    {0x486664, 0x547470, 0x64887e, 0x7ca08e, 0x9cbea4, 0xc4e0bc}, fromAbove, 15, 1.2, 1.6};

/// Overlapping clouds of about one size, all the way along a strip.
std::vector<Cloud> rankOf(Random& random, int width, Cloud typical) {
    std::vector<Cloud> clouds;
    for (double x = 0; x < width - typical.x / 2; x += typical.x * random(0.75, 1.25))
        clouds.push_back({x, typical.base + typical.height * random(-0.2, 0.2),
                          typical.length * random(0.8, 1.2), typical.height * random(0.65, 1.2)});
    return clouds;
}

/// `typical.x` is the step from one cloud to the next.
Canvas paintRank(Area area, int seed, const CloudStyle& style, Cloud typical) {
    Random random(seed);
    return paintCloudBand(area, seed, style, rankOf(random, area.width(), typical));
}

/// Makes the rows of `solid` opaque, which hides what is behind and so saves drawing it.
Canvas backed(const Canvas& clouds, Area solid, Colour colour) {
    Canvas canvas({0, std::min(solid.top, clouds.area().top), solid.right,
                   std::max(solid.bottom, clouds.area().bottom)});
    for (const auto [x, y] : solid) canvas.set(x, y, colour);
    canvas.draw(clouds);
    return canvas;
}

/// Billows whose shade is the mist's own colour, so that whatever fades into that meets them softly.
Canvas paintMist(int width, int seed, Colour colour, Cloud typical, int bottom) {
    const Ramp ramp = Ramp{0x30484e, 0x507470, 0x74a090, 0x9cc8b0, 0xc8f0d4}.hazed(colour, 0.72);
    const Canvas billows = paintRank({0, 0, width, bottom}, seed, {ramp, fromAbove, 5, 1.7, 0.8}, typical);
    return backed(billows, {0, floorInt(typical.base), width, bottom}, ramp(0));
}

/// Streaks that slant one across for two down, as the layer must drift. A drop's head is its brightest part.
Canvas paintRain() {
    Canvas canvas({0, 0, 448, 384});
    Random random(85);
    for (int drop = 0; drop < 40; ++drop) {
        const int size = 10 + random.below(12);
        const Point head{random.below(448), size + random.below(384 - size)};
        for (int up = 0; up < size; ++up)
            canvas.set(head.x + up / 2, head.y - up,
                       withOpacity(rgb(0xc0e4d8), up < size / 2 ? size * 0.026 : size * 0.013));
    }
    return canvas;
}

}  // namespace

Pictures paintStorm() {
    const Canvas top = paintRank({0, 0, 1500, 200}, 81, roof, {125, 26, 290, 46});
    return {{"citadel/clouds_1", backed(top, {0, 0, 1500, 8}, roof.ramp(0))},
            {"citadel/clouds_2", paintRank({0, 0, 1360, 200}, 82, rack, {190, 70, 300, 44})},
            {"citadel/clouds_3", paintRank({0, 0, 1180, 200}, 83, scud, {230, 112, 280, 22})},
            {"citadel/clouds_4", paintRank({0, 0, 1040, 240}, 84, thunderhead, {250, 212, 280, 84})},
            {"citadel/mist_far", paintMist(900, 86, farMist, {80, 244, 170, 15}, 268)},
            {"citadel/mist_middle", paintMist(1000, 87, middleMist, {95, 262, 200, 18}, 284)},
            {"citadel/mist_near", paintMist(1100, 88, nearMist, {120, 280, 230, 20}, farEdgeY + 4)},
            {"citadel/rain", paintRain()}};
}

}  // namespace art::citadel
