// The near range, with its arches and floating islands. The lake is made from it, so reflections are true.
#include "kit/foliage.hpp"
#include "plains/lake.hpp"
#include "plains/mountain.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using namespace plains;

/// Wide enough never to repeat in the level: 640 + 0.18 × 8,960 is 2,253.
constexpr int width = 2304;
constexpr MountainLight light{
    .ramp{0x2e2c62, 0x3c3672, 0x4e4280, 0x66508c, 0x8e588c, 0xb86c8a, 0xe28e8a, 0xfebc98},
    .duskLine = 246,
    .mist = rgb(0x8478b0),
    .mistTop = 210,
    .mistFull = 268};
constexpr Ramp mossRamp{0x2e2c62, 0x2e3464, 0x384a70, 0x50687e, 0x828a88, 0xc8a894};

/// A main fang with lesser ones and broken towers leaning on it.
struct Massif {
    Peak peak;
    int buttresses;
    int seed;
};

// Clustered, with gaps: evenly spaced peaks read as a fence. The two tallest are a pair of horns that hold
// the moon between them at the end of the level.
const std::vector<Massif> massifs{
    {{352, 92, 58, 34}, 12, 8},    {{306, 150, 42, 18}, 6, 2},    {{20, 168, 46, 14}, 8, 3},
    {{140, 226, 30, 4}, 5, 4},     {{740, 124, 54, 26}, 10, 5},   {{800, 200, 36, 8}, 6, 6},
    {{1040, 96, 60, -28}, 12, 7},  {{1105, 156, 42, -14}, 7, 9},  {{1330, 222, 34, 6}, 5, 10},
    {{1490, 132, 50, -10}, 9, 11}, {{1668, 148, 48, 16}, 9, 12},  {{2150, 178, 42, -12}, 7, 13},
    {{1858, 74, 66, 44}, 12, 14},  {{2046, 80, 64, -42}, 12, 15}, {{2226, 218, 30, -6}, 5, 16}};

const Path islands{{556, 122, 22},  {522, 146, 7},  {1230, 122, 28},
                   {1282, 150, 12}, {1196, 160, 6}, {1752, 128, 18}};

void sculptMassif(Relief& rock, const Massif& massif) {
    Random random(massif.seed);
    const Peak& peak = massif.peak;
    sculptFang(rock, random, peak);
    for (int i = 0; i < massif.buttresses; ++i) {
        const double side = alternate(i) * random(0.25, 1);
        const double share = (0.86 - 0.62 * std::abs(side)) * random(0.6, 1);
        const Vec at{peak.x + side * peak.width * 1.05, mix(shoreY, peak.top, share),
                     peak.width * random(0, 0.3)};
        if (i % 3 == 2)
            sculptButte(rock, random, {at.x, at.y + 8, peak.width * random(0.08, 0.14), 0, at.z - 6});
        else
            sculptFang(rock, random,
                       {at.x, at.y, peak.width * random(0.35, 0.55), peak.lean * share * 0.7, at.z});
    }
}

/// An anvil of hard rock on a worn neck. Its cap is peaked, so that it does not look like somewhere to stand.
void sculptHoodoo(Relief& rock, Knot cap) {
    const auto knot = [&](double aside, double y, double girth) {
        return Knot{cap.x + aside, y, cap.radius * girth};
    };
    const auto below = [&](double share) { return cap.y + cap.radius * share; };
    sculptSpire(
        rock,
        {knot(12, cap.y, 0.08), knot(8, below(0.2), 0.55), knot(3, below(0.42), 1), knot(3, below(0.7), 0.66),
         knot(1, below(1.3), 0.33), knot(-3, mix(below(1.3), shoreY, 0.45), 0.3), knot(-2, shoreY - 12, 0.6),
         knot(0, shoreY, 1.3)},
        floorInt(cap.x));
}

void sculptArches(Relief& rock, Random& random) {
    // The great arch springs from a tower and thins as it falls. It frames the citadel as the level opens.
    sculptSpan(rock,
               {{600, 250, 20},
                {590, 214, 14},
                {570, 190, 13},
                {538, 180, 9},
                {504, 189, 7},
                {480, 214, 8.5},
                {466, 256, 15}},
               3);
    for (const Knot k :
         Path{{592, 150, 44}, {616, 180, 34}, {630, 208, 30}, {468, 200, 28}, {450, 228, 24}, {566, 226, 22}})
        sculptFang(rock, random, {k.x, k.y, k.radius, 9, 5});
    sculptSpan(rock, {{1500, 226, 15}, {1530, 186, 10}, {1572, 166, 6}, {1618, 176, 7}, {1656, 214, 14}}, 5);
}

/// A flat top over a cluster of hanging teeth.
void sculptIsland(Relief& rock, Random& random, Knot island) {
    for (const double side : {0.0, -0.55, 0.55, -0.25, 0.3}) {
        const bool middle = side == 0;
        const Knot top{island.x + side * island.radius, island.y, island.radius * (middle ? 0.9 : 0.45),
                       std::abs(side) * island.radius * 0.4};
        const double drop = island.radius * (middle ? 1.65 : random(0.65, 1.15));
        sculptSpire(rock,
                    {top,
                     {top.x, top.y + drop * 0.2, top.radius * 0.86, top.z},
                     {top.x + 1, top.y + drop * 0.55, top.radius * 0.36, top.z},
                     {top.x + 2, top.y + drop, 0.6, top.z}},
                    random.seed());
    }
}

void overgrowIsland(Canvas& canvas, Random& random, Knot island) {
    Foliage moss(canvas, random, mossRamp);
    if (island.radius > 10) moss.distantTree({island.x - island.radius * 0.3, island.y}, 17);
    if (island.radius > 15) moss.distantTree({island.x + island.radius * 0.45, island.y}, 10);
    for (double u = 0.85; u > -0.9; u -= 3 / island.radius) {
        const Vec at{island.x + u * island.radius, island.y - 2.5 * (1 - u * u)};
        if (random.chance(0.4)) canvas.line(at, at + Vec{0, random(4, 11)}, mossRamp(1));
        moss.clump(at, {4, 2.6}, 2.5 - u);
    }
}

}  // namespace

Pictures paintSpires() {
    Relief rock({0, 60, width, shoreY});
    Random random(8);
    for (const Massif& massif : massifs) sculptMassif(rock, massif);
    for (const Knot cap : Path{{890, 152, 26}, {930, 188, 18}, {1390, 180, 19}}) sculptHoodoo(rock, cap);
    sculptArches(rock, random);
    for (const Knot island : islands) sculptIsland(rock, random, island);
    erode(rock, 6, 1);

    Canvas canvas = lightMountains(rock, light);
    for (const Knot island : islands) overgrowIsland(canvas, random, island);
    return {{"plains/spires", croppedRows(canvas)},
            {"plains/lake", lakeBelow(canvas)},
            {"plains/glints", lakeGlints()}};
}

}  // namespace art
