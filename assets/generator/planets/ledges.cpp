// Floating platforms as tiles: turf on a course of old masonry, on hanging teeth of rock.
// The same joint is stamped over every edge where two pieces meet, so they join in any order.
#include "kit/foliage.hpp"
#include "kit/masonry.hpp"
#include "planets/setting.hpp"
#include "planets/subjects.hpp"

namespace art {
namespace {

using namespace planets;

/// One column of a platform. Lengths are those of the nearest distance, where it is 64 wide.
struct Piece {
    bool thick;  ///< Two tiles deep, and the upper one is opaque unless it is an end.
    bool joinsLeft;
    bool joinsRight;
    double depth;  ///< Of its longest tooth.
    int seed;

    /// From 0 at a free end to 1 a tile's width from it.
    double bulk(double x) const {
        if (!joinsLeft && !joinsRight) return 1 - std::abs(x - 32) / 32;
        return std::min(joinsLeft ? 1 : x / 56, joinsRight ? 1 : (64 - x) / 56);
    }
};

constexpr std::array<Piece, 10> pieces{{{true, false, true, 104, 1},
                                        {true, true, true, 126, 2},
                                        {true, true, true, 108, 3},
                                        {true, true, true, 118, 4},
                                        {true, true, false, 100, 5},
                                        {false, false, true, 56, 6},
                                        {false, true, true, 62, 7},
                                        {false, true, true, 50, 8},
                                        {false, true, false, 54, 9},
                                        {false, false, false, 62, 10}}};
constexpr int columns = 5;

/// With room on both sides, so that nothing wraps.
Area workArea(int cell) { return {-cell, 0, 2 * cell, 2 * cell + 1}; }

/// `tip` is where it ends, and its radius at the root.
void sculptTooth(Relief& rock, Random& random, Knot tip, double scale) {
    const auto knot = [&](double share, double girth) {
        return Knot{tip.x, mix(8, tip.y, share), tip.radius * girth, tip.z} * scale;
    };
    const Path profile{knot(0, 1), knot(0.4, random(0.85, 1)), knot(0.72, random(0.45, 0.62)), knot(1, 0.04)};
    sculptSpire(rock, profile, random.seed());
}

void sculptCourse(Relief& rock, Random& random, Vec from, double width, double scale) {
    const Vec size{width, random(13, 17)};
    sculptBlock(rock, random, {from * scale, size * scale, scale, 0.5});
}

Relief sculptJoint(bool thick, const Distance& distance) {
    const double scale = distance.scale();
    Relief rock(workArea(distance.cell));
    Random random(40);
    sculptTooth(rock, random, {0, thick ? 98.0 : 46.0, 15, -2}, scale);
    if (thick) sculptTooth(rock, random, {1, 50, 9, 9}, scale);
    erode(rock, 3, mix(0.5, 1.3, scale));
    sculptCourse(rock, random, {-10, 3, 24}, 20, scale);
    return rock;
}

Relief sculptPiece(const Piece& piece, const Distance& distance) {
    const double scale = distance.scale();
    Relief rock(workArea(distance.cell));
    Random random(piece.seed);
    for (const double x : {11.0, 21.0, 33.0, 44.0, 53.0}) {
        const double room = std::min(x, 64 - x);
        const double share = x == 33 ? 1 : random(0.72, 0.9);
        const double drop = mix(18, piece.depth * share, saturate(piece.bulk(x) * 1.15));
        sculptTooth(rock, random, {x, drop, std::min(room - 2, 19.0), random(-6, -1)}, scale);
        if (room > 15 && random.chance(0.7))
            sculptTooth(rock, random, {x + random(-5, 5), drop * random(0.4, 0.7), random(6, 11), 9}, scale);
    }
    erode(rock, piece.seed, mix(0.5, 1.3, scale));

    const double left = piece.joinsLeft ? 10 : 0;
    const double right = piece.joinsRight ? 54 : 64;
    const double split = random(24, 40);
    sculptCourse(rock, random, {left, 3, 24}, split - left, scale);
    sculptCourse(rock, random, {split, 3, 24}, right - split, scale);

    const Relief joint = sculptJoint(piece.thick, distance);
    for (const auto [x, y] : Area{-distance.cell / 2, 0, distance.cell / 2, rock.area().bottom}) {
        if (piece.joinsLeft) rock.put(x, y, joint.at(x, y));
        if (piece.joinsRight) rock.put(x + distance.cell, y, joint.at(x, y));
    }
    return rock;
}

Colour rockColour(const Relief& rock, int x, int y, const Distance& distance) {
    const double down = y / distance.scale();
    if (rock.z(x, y) > 23.5 * distance.scale()) return distance.seen(rockRamp)(masonryTone(rock, x, y) + 0.3);
    const Vec normal = rock.normal(x, y);
    // The nebula lights the edges that are turned from the sun.
    if (!rock.solid(x + 1, y) && down > 20) return distance.seen(crystalRamp)(1.7 * distance.scale());
    const double sun = rock.shadowed(x, y, toSun, distance.cell / 8, 14) ? 0 : dot(normal, toSun);
    const double lit = 3.3 * smoothstep(0.1, 1, sun) * mix(0.5, 1, smoothstep(18, 34, down));
    const double tone = 1.8 + lit - 0.5 * normal.x - 2.6 * rock.cavity(x, y, 3) + rock.at(x, y).tone;
    return distance.seen(rockRamp)(tone);
}

/// A level top, and a ragged hem that casts a shadow. The hem is the same at both sides of every piece.
void layTurf(Canvas& canvas, const Piece& piece, const Distance& distance) {
    const double scale = distance.scale();
    const Ramp ramp = distance.seen(mossRamp);
    const Noise noise{piece.seed, distance.cell};
    for (int x = 0; x < distance.cell; ++x) {
        const double own = smoothstep(0, 6, std::min(x, distance.cell - 1 - x));
        const double hem =
            scale * (7 + own * 4 * noise(x, 0, {13 * scale})) + 2.2 * scale * noise(x, 0, {2, 1, 1});
        const int first =
            roundInt(3 * scale * smoothstep(0.09, 0, piece.bulk(x / scale)));  // Rounds a free end.
        for (int y = first; y < hem; ++y) {
            const double tone = 5.6 - 3.3 * y / hem + 0.8 * noise(x, y, {3, 2, 2}) + (y == first ? 0.8 : 0);
            canvas.set(x, y, ramp(tone - 2 * distance.haze));
            if (canvas.painted(x, y + 1)) canvas.set(x, y + 1, ramp(0));
        }
    }
    Random random(piece.seed + 50);
    Foliage foliage(canvas, random, ramp);
    for (int i = 0; i < 3 * scale; ++i) {
        const Vec top = Vec{random(5, 57), 6} * scale;
        foliage.thread(top, scale * (8 + 38 * std::pow(random(), 2)), 2.4);
        if (scale == 1 && i < 2) foliage.clump(top + Vec{0, 2}, {4, 3}, 3.6);
    }
}

Canvas paintPiece(const Piece& piece, const Distance& distance) {
    const Relief rock = sculptPiece(piece, distance);
    Canvas canvas(rock.area());
    for (const auto [x, y] : rock.area())
        if (rock.solid(x, y)) canvas.set(x, y, rockColour(rock, x, y, distance));
    canvas.removeOrphans();
    if (piece.thick && piece.joinsLeft && piece.joinsRight)
        for (const auto [x, y] : Area{0, 0, distance.cell, distance.cell})
            if (!canvas.painted(x, y)) canvas.set(x, y, distance.seen(rockRamp)(0));
    layTurf(canvas, piece, distance);
    return canvas;
}

/// The tips of the grass, for the cell above the turf. They are in a tile apart, so that its own is opaque.
Canvas paintGrassTips(const Distance& distance) {
    Canvas canvas({0, -distance.cell, distance.cell, 0});
    Random random(1);
    Foliage foliage(canvas, random, distance.seen(mossRamp));
    for (int i = 0; i < 7; ++i) {
        const Vec root{distance.scale() * random(6, 55), -1};
        foliage.tuft(root, distance.scale() * (2 + 7 * std::pow(random(), 2)), 3.6 + i * 0.2, 1.3);
    }
    return canvas;
}

/// The thick pieces' tops, their undersides, the thin pieces and the grass: a row of each.
Canvas paintTileset(const Distance& distance) {
    const int cell = distance.cell;
    std::vector<Canvas> tiles;
    std::vector<Canvas> undersides;
    for (const Piece& piece : pieces) {
        const Canvas canvas = paintPiece(piece, distance);
        tiles.push_back(partOf(canvas, {0, 0, cell, cell}));
        if (piece.thick) undersides.push_back(partOf(canvas, {0, cell, cell, 2 * cell}));
    }
    tiles.insert(tiles.begin() + columns, undersides.begin(), undersides.end());
    tiles.push_back(paintGrassTips(distance));
    return sheetOf(tiles, columns, distance.haze == 0 ? 1 : 0);
}

}  // namespace

Pictures paintLedges() {
    Pictures pictures;
    for (const Distance& distance : distances)
        pictures.push_back({distance.picture("ledges"), paintTileset(distance)});
    return pictures;
}

}  // namespace art
