// The foreground's tiles: dark crags and drifting boulders. They are lit from above, so may be flipped in x.
#include "kit/foliage.hpp"
#include "kit/rock.hpp"
#include "planets/crystal.hpp"
#include "planets/setting.hpp"
#include "planets/subjects.hpp"

namespace art {
namespace {

using namespace planets;

constexpr Area tile{0, 0, 128, 128};
constexpr Colour night = rgb(0x060614);

/// Each knot is a boulder.
Canvas paintBoulders(const Path& boulders, int seed) {
    Relief rock(tile);
    const Noise noise{seed};
    for (const Knot boulder : boulders) {
        for (const auto [x, y] : areaAround(boulder.centre(), Vec{1.3, 1.3} * boulder.radius)) {
            // The lowest of a ring of sloping planes: a flat-sided stone.
            double height = boulder.radius * 0.55;
            for (int side = 0; side < 8; ++side) {
                const double chance = hash(side, floorInt(boulder.x), seed);
                const double out = dot(centreOf(x, y) - boulder.centre(), heading(45 * side + 34 * chance));
                height =
                    std::min(height, (boulder.radius * mix(1, 0.75, chance) - out) * mix(0.8, 1.5, chance));
            }
            if (height > 0.8 * noise(x, y, {5, 5})) rock.put(x, y, {boulder.z + height});
        }
    }
    erode(rock, seed, 0.8);

    const Ramp ramp = rockRamp.hazed(night, 0.4);
    Canvas canvas(tile);
    for (const auto [x, y] : tile) {
        if (!rock.solid(x, y)) continue;
        const double tone = 1.6 - 3.4 * rock.normal(x, y).y - 2 * rock.cavity(x, y, 2);
        canvas.set(x, y, ramp(rock.solid(x, y - 1) ? tone : 5.6));
    }
    canvas.removeOrphans();
    return canvas;
}

Canvas paintCrystalCrag() {
    Canvas canvas(tile);
    paintCrystals(canvas, blossomRamp.hazed(night, 0.25), {{66, 116}, 60, -0.6});
    canvas.draw(paintBoulders({{34, 126, 26}, {96, 128, 24}, {64, 132, 24, 6}, {14, 130, 12, 8}}, 2));
    return canvas;
}

Canvas paintFernCrag() {
    Canvas canvas(tile);
    Random random(4);
    Foliage fern(canvas, random, mossRamp.hazed(night, 0.45));
    for (const double angle : {0.05, -0.2, 0.28, -0.45, 0.55})
        fern.frond({62, 126}, angle, 68 - 22 * std::abs(angle), 1.8);
    canvas.draw(paintBoulders({{52, 134, 22}, {84, 134, 16, 3}}, 3));
    return canvas;
}

}  // namespace

Pictures paintCrags() {
    const std::vector<Canvas> tiles{
        paintBoulders({{50, 118, 34}, {88, 126, 26, 5}, {22, 130, 18, 9}, {112, 130, 13, 9}}, 1),
        paintCrystalCrag(), paintFernCrag(),
        paintBoulders({{52, 60, 21}, {68, 70, 15, 4}, {102, 46, 7}, {24, 92, 5}}, 5)};
    return {{"planets/crags", sheetOf(tiles, 4)}};
}

}  // namespace art
