// The ruins that the hero can stand on. Each ends in a level slab with a bright top edge, which nothing
// else on the plains has. The slab's top is the picture's first row, and it is centred on the picture.
#include "kit/building.hpp"
#include "kit/column.hpp"
#include "kit/foliage.hpp"
#include "kit/masonry.hpp"
#include "plains/meadow.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using namespace plains;

/// What a level needs for the platform: the slab's width, and the height of its top above the floor.
struct Slab {
    double width;
    double height;

    double half() const { return width / 2; }
    double top() const { return floorY - height; }
};

void sculptCornice(Relief& stone, Random& random, Slab slab, int blocks) {
    const double size = slab.width / blocks;
    for (int i = 0; i < blocks; ++i)
        sculptBlock(stone, random,
                    {{i * size - slab.half() - 1, slab.top() - 2, 14}, {size + 2, 9}, 0.3, 1.1});
}

void sculptLintel(Relief& stone, Random& random, Slab slab) {
    for (const double side : {-1.0, 1.0})
        sculptColumn(stone, random, {side * (slab.half() - 22), slab.top() + 16, floorY, 10});
    sculptBlock(stone, random, {{3 - slab.half(), slab.top() + 4, 11}, {slab.width - 6, 15}, 0.6, 0.9});
    carveFrieze(stone, slab.half() - 9, floorInt(slab.top()) + 10);
    sculptCornice(stone, random, slab, 2);
}

void sculptPillar(Relief& stone, Random& random, Slab slab) {
    sculptColumn(stone, random, {0, slab.top() + 12, floorY, 13});
    sculptBlock(stone, random, {{5 - slab.half(), slab.top() + 5, 11}, {slab.width - 10, 8}, 0.5, 0.7});
    sculptCornice(stone, random, slab, 1);
}

/// Unworked stone: two uprights under a capstone that is flat above and bellied below.
void sculptDolmen(Relief& stone, Random& random, Slab slab) {
    const double top = slab.top();
    for (const Knot leg : Path{{-slab.half() * 0.56, 0, 15, 2}, {slab.half() * 0.58, 0, 13, 3}})
        sculptSpire(stone,
                    {{leg.x * 0.9, top + 8, leg.radius * 0.7, leg.z},
                     {leg.x * 0.94, top + 24, leg.radius * 0.85, leg.z},
                     {leg.x, floorY - 12, leg.radius, leg.z},
                     {leg.x, floorY, leg.radius * 1.05, leg.z}},
                    random.seed());
    const Noise noise{random.seed()};
    for (const auto [x, y] : areaAround({0, top + 14}, {slab.half(), 14})) {
        const double u = (x + 0.5) / slab.half();
        const double thickness =
            (19 - 3 * u + 3 * noise(x, 0, {13})) * std::pow(saturate(1 - u * u * u * u), 0.4);
        const double inside = std::min(thickness - (y - top), (1 - std::abs(u)) * slab.half());
        if (inside > 0) stone.put(x, y, {12 + std::min({inside * 0.8, (y - top) * 1.2 + 1, 5.0}), 0.8});
    }
    erode(stone, 3, 0.9);
}

void sculptArcade(Relief& stone, Random& random, Slab slab) {
    constexpr double course = 11;
    const double reach = slab.half() - 5;
    const double springing = slab.top() + 50;
    building::layCourses(stone, random, {-floorInt(reach), floorInt(slab.top()) + 6, floorInt(reach), floorY},
                         0, course, 0.5);
    for (const double side : {-1.0, 1.0})
        building::cutArch(stone, {side * (reach - 10) / 2, springing, (reach - 30) / 2}, {.jambs = false});
    for (const double x : {10 - reach, 0.0, reach - 10}) {
        sculptBlock(stone, random, {{x - 13, springing - 1, 8}, {26, 7}, 0.5, 1});
        sculptBlock(stone, random, {{x - 14, floorY - 10, 8}, {28, 13}, 1, 0.4});
    }
    sculptCornice(stone, random, slab, 5);
}

/// The sunlit top: unbroken along its first row, chipped and cracked below it.
double edgeTone(int x, int down) {
    constexpr Noise noise{8};
    const double crack = hash(x, 0, 5) < 0.06 ? 1.2 + down : 0;
    return 7.1 - down * (0.9 + 0.6 * noise(x, 0, {5})) + 0.7 * noise(x, 0, {9, 1, 2}) - crack;
}

Canvas lightRuin(const Relief& stone) {
    constexpr Noise streaks{9};
    Canvas canvas(stone.area());
    for (const auto [x, y] : stone.area()) {
        if (!stone.solid(x, y)) continue;
        const double damp = 1.1 * smoothstep(floorY - 30, floorY, y) + 0.45 * streaks(x, y, {5, 14});
        double tone = masonryTone(stone, x, y) - damp + 0.3;
        if (!stone.solid(x - 1, y)) tone = std::max(tone, 5.9 - damp);
        if (!stone.solid(x + 1, y) || !stone.solid(x, y + 1)) tone = 0;
        if (const int down = y - stone.area().top; down < 3) tone = edgeTone(x, down);
        canvas.set(x, y, ruinRamp(tone));
    }
    canvas.removeOrphans();
    return canvas;
}

void overgrow(Canvas& canvas, Random& random, Slab slab) {
    paintIvy(canvas, random, mossRamp, {slab.half() * 0.55, slab.top() + 5}, slab.width * 0.13);
    paintIvy(canvas, random, mossRamp, {slab.half() * -0.6, slab.top() + 7}, slab.width * 0.05);
    paintBoulder(canvas, random, ruinRamp, {slab.half() * -0.3 - 4, floorY}, {10, 12});
    Foliage grass(canvas, random, grassRamp);
    for (double x = 6 - slab.half(); x < slab.half() - 6; x += random(3, 7))
        grass.tuft({x, floorY}, 3 + 8 * std::pow(random(), 3), 2.6);
}

struct Design {
    const char* name;
    void (*sculpt)(Relief&, Random&, Slab);
    Slab slab;
    int seed;
};

constexpr std::array designs{
    Design{"lintel", sculptLintel, {112, 44}, 1}, Design{"dolmen", sculptDolmen, {104, 58}, 2},
    Design{"pillar", sculptPillar, {56, 82}, 3}, Design{"arcade", sculptArcade, {180, 104}, 4}};

}  // namespace

Pictures paintRuins() {
    Pictures pictures;
    for (const Design& design : designs) {
        Random random(design.seed);
        Relief stone({-160, floorInt(design.slab.top()), 160, floorY});
        design.sculpt(stone, random, design.slab);
        Canvas ruin = lightRuin(stone);
        overgrow(ruin, random, design.slab);

        // A prop behind the hero must end at the floor, so the grass in front of it is a picture apart.
        Canvas shade({-160, floorY - 16, 160, floorY + 12});
        paintShade(shade, random, design.slab.half());

        const std::string name = std::string("plains/ruins/") + design.name;
        pictures.push_back({name, croppedAboutCentre(ruin)});
        pictures.push_back({name + "_shade", cropped(shade)});
    }
    return pictures;
}

}  // namespace art
