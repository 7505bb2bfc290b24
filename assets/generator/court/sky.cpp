// What hangs in the air: the moon, clouds, the sunset's last embers, the citadel's storm, mist and a firefly.
#include "court/setting.hpp"
#include "court/subjects.hpp"
#include "kit/building.hpp"
#include "kit/weather.hpp"
#include "plains/moon.hpp"

namespace art::court {
namespace {

using namespace weather;

constexpr Vec fromBelow{-0.55, 0.83};
constexpr Vec fromAbove{-0.6, -0.8};

constexpr CloudStyle moonlit{
    {0x122050, 0x1a2c62, 0x263e76, 0x3a588e, 0x5c7eac, 0x98b4d0}, fromAbove, 7, 1.7, 1.2};
constexpr CloudStyle embers{
    {0x2c3468, 0x443c70, 0x704874, 0xb05c6c, 0xe88060, 0xffb870}, fromBelow, 5, 2.4, 2.2};
constexpr CloudStyle thunder{
    {0x10142e, 0x161c3a, 0x1e2848, 0x2a3856, 0x3c5468, 0x64888c}, fromBelow, 8, 1.2, 0.6};
constexpr CloudStyle mist{{0x3c5488, 0x425c8e, 0x4c6898, 0x5a78a4, 0x7490b4}, fromAbove, 4, 2.4, 2};

constexpr plains::Moon moon{{196, 52},
                            36,
                            {0x34508c, 0x48649c, 0x6884b4, 0x90a8cc, 0xb4c8dc, 0xd4e0e8, 0xecf4f0, 0xfcfff8},
                            rgb(0x98c0f0)};

/// The horned keep on its crag, under a cloud of its own.
Canvas paintStorm() {
    using namespace building;
    Random random(207);
    Relief stone({-250, 0, 450, 200});
    for (const Tower tower : {Tower{0, 104, 5, 0, 22},
                              {-14, 120, 3, 2, 14},
                              {14, 116, 3, 2, 16},
                              {-26, 132, 3, 4, 11},
                              {27, 130, 3, 4, 12}})
        sculptTower(stone, random, tower, 0.9);
    for (const double side : {-1.0, 1.0})
        sculptRod(stone,
                  {{side * 3, 110, 2.4}, {side * 13, 102, 2}, {side * 15, 91, 1.2}, {side * 10, 82, 0.3}}, 0);
    for (const Knot crag : Path{{0, 134, 26, 6}, {-34, 144, 10, 8}, {36, 140, 9, 8}, {58, 156, 6, 9}})
        sculptSpire(stone,
                    {{crag.x, crag.y, crag.radius * 0.6, crag.z},
                     {crag.x, crag.y + 12, crag.radius, crag.z},
                     {crag.x, 200, crag.radius + 30, crag.z}},
                    random.seed());
    erode(stone, 5, 0.5);

    const Ramp slate{0x142238, 0x16263c, 0x182a40, 0x1c3046, 0x243c4e, 0x34545c, 0x4c7470};
    Canvas canvas(stone.area());
    canvas.draw(paintCloudBand(
        stone.area(), 208, thunder,
        {{-30, 92, 190, 22}, {90, 88, 260, 30}, {30, 74, 280, 50}, {110, 58, 380, 46}, {50, 34, 400, 40}}));
    canvas.draw(lightBuilding(stone, {slate, slate, slate, {0x142238, 0xf49c48, 0xffd078}}));
    addMist(canvas, {rgb(0x3c4c7c), 112, 190});
    return cropped(canvas);
}

Canvas paintFirefly() {
    Canvas canvas({-6, -6, 6, 6});
    for (const auto [x, y] : Area{-1, -1, 1, 1}) canvas.set(x, y, rgb(0xf4ffb0));
    addHalo(canvas, {{}, {6, 6}, rgb(0xb8e860)}, 0.8);
    return cropped(canvas);
}

}  // namespace

Pictures paintSky() {
    return {
        {"court/moon", plains::paintMoonAndHalo(moon)},
        {"court/clouds_high",
         paintCloudBand({0, 0, 1300, wallY}, 201, moonlit,
                        {{130, 84, 230, 20}, {480, 44, 250, 28}, {830, 78, 200, 22}, {1100, 36, 220, 26}})},
        {"court/clouds_low",
         paintCloudBand({0, 0, 900, wallY}, 202, embers,
                        {{90, 128, 230, 11}, {340, 112, 240, 15}, {540, 136, 200, 9}, {740, 118, 230, 13}})},
        {"court/mist", paintCloudBand({0, 0, 1000, wallY}, 203, mist,
                                      {{100, 194, 280, 13}, {420, 196, 240, 10}, {740, 193, 300, 14}})},
        {"court/storm", paintStorm()},
        {"court/firefly", paintFirefly()}};
}

}  // namespace art::court
