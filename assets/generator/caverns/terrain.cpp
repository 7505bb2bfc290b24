// The tiles that the hero touches: rock, ledges and ladders.
#include "caverns/setting.hpp"
#include "caverns/stone.hpp"
#include "caverns/subjects.hpp"

namespace art::caverns {
namespace {

constexpr Area tileArea{0, 0, cell, cell};
constexpr Area withNeighbours{-cell, -cell, 2 * cell, 2 * cell};
constexpr Vec middle{cell / 2.0, cell / 2.0};

constexpr Vec up{0, -1};
constexpr Vec down{0, 1};
constexpr Vec left{-1, 0};
constexpr Vec right{1, 0};

struct Edges {
    std::vector<Vec> open;  ///< The sides that face the air.
    bool hollow = false;    ///< An inner corner: only the cell between those two sides is air.
};

Vec alongOf(Vec side) { return {std::abs(side.y), std::abs(side.x)}; }

/// How far a point is from the air.
double depthAt(const Edges& edges, Vec p) {
    if (edges.hollow) return length(p - middle - (edges.open[0] + edges.open[1]) * middle.x);
    double depth = cell;
    for (const Vec side : edges.open) depth = std::min(depth, middle.x - dot(p - middle, side));
    return depth;
}

/// A stone whose outer face touches `side`. A floor's stones stand proud, and the tile's edge cuts them
/// level.
void sculptEdgeStone(Relief& rock, int seed, Vec side, Knot stone, double depth) {
    const double inset = depth * (side.y < 0 ? 0.5 : 0.92) + stone.y;
    const Vec centre = middle + side * (middle.x - inset) + alongOf(side) * stone.x + Vec{0, 0, stone.z};
    sculptCrag(rock, seed, centre, alongOf(side) * stone.radius + alongOf(alongOf(side)) * depth);
}

/// The same stones lie across every joint of one side, so that its tiles meet in any order.
void sculptJoint(Relief& rock, Vec side, double end) {
    const int seed = roundInt(40 + side.x + 3 * side.y);
    sculptEdgeStone(rock, seed, side, {end * middle.x, 1, 12, -2}, 9);
    sculptEdgeStone(rock, seed + 9, side, {end * middle.x, 13, 11, -5}, 8);
}

void sculptSide(Relief& rock, Random& random, const Edges& edges, Vec side) {
    for (const double end : {-1.0, 1.0}) {
        const auto opens = [&](Vec other) { return dot(other, alongOf(side)) * end > 0; };
        if (std::ranges::any_of(edges.open, opens) == edges.hollow) sculptJoint(rock, side, end);
    }
    if (edges.hollow) return;
    for (const double inset : {0.0, 0.0, 12.0}) {
        const double radius = random(7, 16);
        const Knot stone{random(-1, 1) * (middle.x - radius), inset, radius, random(-1, 3) - inset * 0.4};
        const double depth = inset > 0 ? 8 : random(8, 15);
        sculptEdgeStone(rock, random.seed(), side, stone, depth);
    }
}

/// The bright lip of whatever can be stood on.
double lipTone(const Relief& rock, int x, int y) {
    if (y > 4) return 0;
    if (y == 0 || !rock.solid(x, y - 1)) return 6.4 - y * 0.4;
    return y < 3 ? 5.8 - y * 0.7 : 0;
}

Canvas rockTile(const Edges& edges, int seed) {
    Random random(seed);
    Relief rock(withNeighbours);
    for (const Vec side : edges.open) sculptSide(rock, random, edges, side);
    const bool floor = !edges.hollow && !edges.open.empty() && edges.open[0].y < 0;
    if (!edges.hollow && edges.open.size() == 2) {
        const Vec corner = middle + edges.open[0] * (floor ? 10 : 3) + edges.open[1] * 3 + Vec{0, 0, 3};
        sculptCrag(rock, random.seed(), corner, {14, 13});
    }
    Canvas canvas(tileArea);
    for (const auto [x, y] : tileArea) {
        const double depth = depthAt(edges, centreOf(x, y));
        if (edges.hollow || depth > 8) canvas.set(x, y, rockRamp(0));
        if (!rock.solid(x, y)) continue;
        const double bounce = !floor && depth < 9 && !rock.solid(x, y + 2) ? 1 : 0;
        const double tone = (stoneTone(rock, x, y) + (floor ? 1.2 : 0.3)) * smoothstep(42, 2, depth) + bounce;
        canvas.set(x, y, rockRamp(std::max(tone, floor ? lipTone(rock, x, y) : 0)));
    }
    return canvas;
}

/// A thin shelf. `end` is -1 or 1 where it stops on that side, or else 0.
Canvas ledgeTile(double end, int seed) {
    Random random(seed);
    Relief rock(withNeighbours);
    for (const double joint : {-1.0, 1.0})
        if (joint != end) sculptCrag(rock, 5, {middle.x * (1 + joint), 4}, {13, 9});
    const Vec radii{16, random(9, 13)};
    sculptCrag(rock, random.seed(), {middle.x + end * 2, 3, 2}, radii);
    for (int i = 0; i < 3; ++i) {
        const Knot root{random(9, 23) - end * 3, 6, random(4, 7), -5};
        sculptDripstone(rock, random, root, random(15, 27));
    }
    Canvas canvas(tileArea);
    for (const auto [x, y] : tileArea) {
        if (!rock.solid(x, y)) continue;
        const double tone = rock.solid(x, y + 1) ? stoneTone(rock, x, y) + 1.2 - y * 0.09 : 0;
        canvas.set(x, y, rockRamp(std::max(tone, lipTone(rock, x, y))));
    }
    return canvas;
}

/// Two poles with lashed rungs. The top one lies on a ledge, and its poles rise into the cell above.
Canvas ladderTile(bool top, int seed) {
    constexpr Ramp wood{0x0e0a18, 0x2c1e2c, 0x4c3638, 0x745848, 0xa08460, 0xd0bc8c};
    Canvas ladder({0, -cell / 2, cell, cell});
    for (const auto [x, y] : Area{0, top ? -12 : 0, 4, cell}) {
        for (const int pole : {5, 23}) {
            const int bow = roundInt(0.7 * wave(y / 32.0) * (hash(pole, 0, seed) * 2 - 1));
            const double knot = hash(pole, y / 3, seed) < 0.2 ? 1 : 0;
            ladder.set(pole + bow + x, y, wood(x == 3 || y == -12 ? 0 : 4 - x - knot));
        }
    }
    for (const int y : {2, 13, 24}) {
        const double sag = std::round(hash(y, 1, seed) * 2 - 1);
        for (const auto [row, tone] : {Point{0, 4}, {1, 3}, {2, 1}, {3, 0}})
            ladder.line(centreOf(2, y + row), centreOf(29, y + row) + Vec{0, sag}, wood(tone));
        for (const int x : {5, 23}) ladder.line(centreOf(x, y - 1), centreOf(x + 2, y + 2), wood(5));
    }
    Canvas canvas(ladder.area());
    if (top) canvas.draw(ledgeTile(0, seed));
    canvas.draw(ladder);
    return canvas;
}

Canvas rockSheet() {
    std::vector<Canvas> tiles;
    const auto add = [&](const Edges& edges, int variants) {
        for (int i = 0; i < variants; ++i) tiles.push_back(rockTile(edges, 100 + countOf(tiles)));
    };
    add({}, 1);
    add({{up}}, 5);
    for (const Vec side : {down, left, right}) add({{side}}, 3);
    for (const bool hollow : {false, true})
        for (const Vec level : {up, down})
            for (const Vec wall : {left, right}) add({{level, wall}, hollow}, 1);
    for (const double end : {-1, 0, 0, 0, 1}) tiles.push_back(ledgeTile(end, countOf(tiles)));
    return sheetOf(tiles, 7);
}

}  // namespace

Pictures paintTerrain() {
    return {{"caverns/rock", rockSheet()},
            {"caverns/ladders", sheetOf({ladderTile(false, 1), ladderTile(true, 2)}, 2)}};
}

}  // namespace art::caverns
