// A brazier, as a row of tiles through which its fire loops.
#include "citadel/setting.hpp"
#include "citadel/subjects.hpp"
#include "kit/masonry.hpp"
#include "kit/weather.hpp"

namespace art::citadel {
namespace {

using namespace building;

constexpr int frames = 10;
constexpr Area cell{-32, -128, 32, 0};
constexpr double rimY = -72;

Canvas paintStand() {
    Random random(150);
    Relief stand(cell);
    sculptBlock(stand, random, {{-12, -7, 7}, {24, 10}, 0.5, 0.4});
    sculptTurned(stand, {{0, -6, 9}, {0, -13, 6}, {0, -32, 5}, {0, -52, 4.5}, {0, -57, 7}}, 2, 0.3);
    sculptTurned(stand, {{0, -57, 4}, {0, -62, 10}, {0, rimY + 5, 13}}, 4, 0);
    for (const double side : {-1.0, -0.36, 0.36, 1.0}) {
        const double z = 12 - 6 * std::abs(side);
        sculptRod(stand,
                  {{side * 8, -61, 1.4, z}, {side * 14, rimY + 3, 1.6, z}, {side * 13, rimY - 6, 0.4, z}}, 0,
                  iron);
    }
    Canvas canvas = lightBuilding(stand, paletteAt(0));
    weather::castGlow(canvas, {{0, rimY}, {26, 40}, embers(4)});
    return canvas;
}

/// Noise tiles in x, so it is laid on its side: it rises by one whole period in the loop.
Canvas paintFire(double phase) {
    constexpr Noise noise{27, 50};
    Canvas canvas(cell);
    for (const auto [x, y] : Area{-24, floorInt(rimY) - 46, 20, floorInt(rimY) + 6}) {
        const double up = (rimY + 6 - y) / 40;
        const double rising = y + phase * noise.period;
        const double aside = x + 0.5 + up * up * 8 + up * 5 * noise(rising, x, {17, 16, 1});
        const double heat = 1 - std::pow(aside / 12.5, 2) - up * 1.05 +
                            (0.14 + up * 0.7) * noise.fractal(rising, aside, {17, 5}, 2);
        if (heat > 0) canvas.set(x, y, embers(3 + heat * 5));
    }
    canvas.removeOrphans();
    return canvas;
}

}  // namespace

Pictures paintBrazier() {
    const Canvas stand = paintStand();
    std::vector<Canvas> cells;
    for (int frame = 0; frame < frames; ++frame) {
        const double phase = 1.0 * frame / frames;
        Canvas canvas = paintFire(phase);
        canvas.draw(stand);
        weather::addHalo(canvas, {{-1, rimY - 8}, Vec{1, 1.1} * (33 + wave(phase * 2)), embers(5)}, 0.5);
        cells.push_back(canvas);
    }
    return {{"citadel/brazier", sheetOf(cells, frames)}};
}

}  // namespace art::citadel
