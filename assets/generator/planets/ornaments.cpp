// What stands on the platforms, as tiles two cells high: trees, columns, crystals and a lamp.
#include "kit/foliage.hpp"
#include "kit/masonry.hpp"
#include "planets/crystal.hpp"
#include "planets/setting.hpp"
#include "planets/subjects.hpp"

namespace art {
namespace {

using namespace planets;

constexpr int frames = 4;
constexpr Ramp flameRamp{0x8a3074, 0xd0587c, 0xf8907c, 0xffc490, 0xffecc0, 0xffffff};

/// The middle of the tile's bottom edge is (0, 0).
Area tileArea(const Distance& distance) {
    return {-distance.cell / 2, -2 * distance.cell, distance.cell / 2, 0};
}

Path scaled(Path path, const Distance& distance) {
    for (Knot& knot : path) knot = knot * distance.scale();
    return path;
}

Canvas lit(const Relief& stone, const Distance& distance, double lighter) {
    const Ramp ramp = distance.seen(rockRamp);
    Canvas canvas(stone.area());
    for (const auto [x, y] : stone.area())
        if (stone.solid(x, y)) canvas.set(x, y, ramp(1.2 * masonryTone(stone, x, y) + lighter));
    canvas.removeOrphans();
    // The nearest need a line to part them from the nebula, which is of their colour.
    if (distance.haze == 0) canvas.outline(ramp(0), Canvas::Corners::Round);
    return canvas;
}

/// Grass at its foot beds a thing into the turf.
Canvas planted(Canvas canvas, const Distance& distance, int seed) {
    Random random(seed);
    Foliage grass(canvas, random, distance.seen(mossRamp));
    for (int i = 0; i < 9 * distance.scale(); ++i) {
        const Vec root{distance.scale() * random(-25, 23), -1};
        grass.tuft(root, distance.scale() * random(3, 8), 3 + i * 0.2, 1.3);
    }
    return canvas;
}

Canvas paintTree(const Distance& distance) {
    const double scale = distance.scale();
    Relief wood(tileArea(distance));
    const std::vector<Path> limbs{
        {{-3, 2, 8}, {0, -12, 4.5}, {6, -36, 4}, {-2, -62, 3}, {1, -98, 1.6}},
        {{-11, 1, 2.5, 3}, {-3, -10, 2.5, 3}, {6, -26, 2, 3}, {8, -46, 2}, {15, -66, 1}},
        {{1, -52, 2.4}, {-8, -62, 1.8}, {-15, -80, 1}}};
    for (const Path& limb : limbs)
        for (const Knot knot : sampled(scaled(limb, distance), 0.5))
            wood.ball(knot.centre(), std::max(0.75, knot.radius));
    Canvas canvas = lit(wood, distance, 0);

    Random random(12);
    Foliage blossom(canvas, random, distance.seen(blossomRamp));
    for (const Knot crown : scaled({{1, -98, 19}, {-13, -78, 11}, {11, -66, 10}}, distance)) {
        for (int i = 0; i < crown.radius / 3; ++i) {
            const Vec top = crown.centre() + Vec{crown.radius * random(-1, 1)};
            blossom.thread(top, scale * random(8, 24), 2.4);
        }
        if (scale < 1)
            blossom.clump(crown.centre(), {crown.radius, crown.radius * 0.75}, 3.8);
        else
            blossom.canopy(crown.centre(), {crown.radius, crown.radius * 0.8}, {6.5, 4}, 2.6);
    }
    return planted(canvas, distance, 1);
}

/// Snapped off at a slant, so that it does not look like somewhere to stand.
Canvas paintColumn(const Distance& distance, double height, int seed) {
    const double scale = distance.scale();
    Relief stone(tileArea(distance));
    Random random(seed);
    sculptTurned(stone, scaled({{0, -height, 9}, {0, -10, 11}}, distance), scale < 1 ? 0 : 5, 0.4);
    const Noise noise{seed};
    for (const auto [x, y] : stone.area()) {
        Surface surface = stone.at(x, y);
        if (wrap(y, distance.cell * 3 / 8) == 0) surface.tone -= 1.6;
        surface.tone += 0.7 * noise.fractal(x, y, {7, 9}, 2);
        const double broken = scale * (9 - height + 3 * noise(x, 0, {4})) + 0.7 * x * alternate(seed);
        stone.set(x, y, y < broken ? Surface{} : surface);
    }
    sculptTurned(stone, scaled({{0, -15, 11, 1}, {0, -12, 14, 1}, {0, -8, 12, 1}}, distance), 0, 0.4);
    sculptBlock(stone, random, {Vec{-17, -9, 12} * scale, Vec{34, 12} * scale, scale, 0.3});
    Canvas canvas = lit(stone, distance, 0.4);
    if (scale == 1) paintIvy(canvas, random, mossRamp, {2, -height}, 7);
    return planted(canvas, distance, seed);
}

/// Sparks that climb and go out, and are back where they began after `frames`.
void addSparks(Canvas& canvas, const Ramp& ramp, Vec from, double spread, int frame) {
    Random random(7);
    for (int i = 0; i < 7; ++i) {
        const int age = (frame + i) % frames;
        const Vec at = from + Vec{random(-spread, spread), random(-spread, 0) - 3 * age};
        canvas.set(at, ramp(ramp.lightest() - age));
        if (age == 1)
            for (const Point side : sides) canvas.set(at + Vec{1.0 * side.x, 1.0 * side.y}, ramp(3));
    }
}

Canvas paintGrowth(const Distance& distance, int frame) {
    Canvas canvas(tileArea(distance));
    if (distance.scale() == 1) addSparks(canvas, crystalRamp, {0, -40}, 24, frame);
    paintCrystals(canvas, distance.seen(crystalRamp), {{}, 66 * distance.scale(), 0.2, 0.14 + 0.24 * frame});
    return planted(canvas, distance, 4);
}

Canvas paintLamp(const Distance& distance, int frame) {
    Relief stone(tileArea(distance));
    sculptTurned(stone, {{0, -58, 3}, {0, -53, 5.5}, {0, -48, 3}, {0, -22, 4}, {0, -10, 6}, {0, 0, 11}}, 0,
                 0.4);
    sculptTurned(stone, {{0, -68, 12}, {0, -63, 10}, {0, -58, 3}}, 0, 0.8);
    Canvas canvas(stone.area());
    const double phase = static_cast<double>(frame) / frames;
    for (const auto [x, y] : areaAround({0, -82}, {14, 16})) {
        const double up = (-67 - y) / 29.0;
        const double half = 9 * std::sin(pi * std::pow(mix(0.08, 1, saturate(up)), 0.62));
        const double out = std::abs(x + 0.5 - 3.2 * up * wave(up * 1.1 - phase)) / std::max(half, 0.01);
        if (out < 1) canvas.set(x, y, flameRamp(5.6 - 3.2 * out - 3.4 * up));
    }
    addSparks(canvas, flameRamp, {0, -88}, 10, frame);
    canvas.draw(lit(stone, distance, 0.2));
    canvas.line({-11, -68}, {10, -68}, flameRamp(2));
    return planted(canvas, distance, 5);
}

Canvas paintFern(const Distance& distance) {
    Canvas canvas(tileArea(distance));
    Random random(3);
    Foliage fern(canvas, random, mossRamp);
    for (const double angle : {0.06, -0.2, 0.3, -0.48, 0.58})
        fern.frond({}, angle, 36 - 18 * std::abs(angle), 3);
    return planted(canvas, distance, 6);
}

Canvas paintTileset(const Distance& distance) {
    std::vector<Canvas> tiles{paintTree(distance), paintColumn(distance, 112, 2),
                              paintColumn(distance, 58, 3)};
    if (distance.haze > 0) {
        tiles.push_back(paintGrowth(distance, 0));
        return sheetOf(tiles, frames);
    }
    tiles.push_back(paintFern(distance));
    for (int frame = 0; frame < frames; ++frame) tiles.push_back(paintGrowth(distance, frame));
    for (int frame = 0; frame < frames; ++frame) tiles.push_back(paintLamp(distance, frame));
    return sheetOf(tiles, frames);
}

}  // namespace

Pictures paintOrnaments() {
    Pictures pictures;
    for (const Distance& distance : distances)
        pictures.push_back({distance.picture("ornaments"), paintTileset(distance)});
    return pictures;
}

}  // namespace art
