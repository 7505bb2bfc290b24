// What passes in front of the hero: two strips of bushes, a cypress and a column.
#include "court/growth.hpp"
#include "court/setting.hpp"
#include "court/stonework.hpp"
#include "court/subjects.hpp"
#include "kit/masonry.hpp"

namespace art::court {
namespace {

/// Clumps of bushes and ferns. Nothing rises above `top`, so that they hide no more than his feet.
Canvas paintBushes(int width, int seed, int top, double tone) {
    Canvas canvas({0, top - 12, width, levelHeight});
    Random random(seed);
    const Noise noise{seed, width};
    Foliage leaves(canvas, random, leafRamp);
    for (double x = 0; x < width; x += random(14, 34)) {
        const double thick = smoothstep(-0.5, 0.6, noise(x, 0, {80}));
        const double height = (levelHeight - top) * mix(0.25, 0.92, thick) * random(0.7, 1);
        paintBush(canvas, random, {x, levelHeight + 2}, {random(18, 28), height}, tone,
                  noise(x, 0, {60, 1, 2}) > 0.2 ? 9 : 0);
        if (!random.chance(0.13)) continue;
        for (const double angle : {-0.25, 0.2, -0.6, 0.55})
            leaves.frond({x - 14, levelHeight + 2}, angle, (levelHeight - top) * random(0.85, 1.1),
                         tone + 1.9);
    }
    return croppedRows(canvas);
}

constexpr Area tall{-80, 0, 80, levelHeight};

Canvas paintNearCypress() {
    Canvas canvas(tall);
    Random random(303);
    paintCypress(canvas, random, leafRamp, {0, levelHeight + 20}, 290, 2.8);
    return cropped(canvas);
}

Canvas paintNearColumn() {
    Relief stone(tall);
    Random random(304);
    sculptStump(stone, random, {0, 176, levelHeight + 20, 20});
    Canvas canvas = lightSandstone(stone);
    for (const Vec from : {Vec{8, 160}, {10, 214}, {-6, 262}, {4, 300}})
        paintIvy(canvas, random, leafRamp, from, 13);
    paintWisteria(canvas, random, {14, 182}, 12);
    paintBush(canvas, random, {0, levelHeight}, {40, 34}, 1.4, 12);
    return cropped(canvas);
}

}  // namespace

Pictures paintForeground() {
    return {{"court/bushes_1", paintBushes(1700, 301, 328, 0.5)},
            {"court/bushes_2", paintBushes(1900, 302, 336, -0.9)},
            {"court/near_cypress", paintNearCypress()},
            {"court/near_column", paintNearColumn()}};
}

}  // namespace art::court
