// The far side of the chasm: glowing mist, a colonnade, waterfalls, and the lake that mirrors them.
#include "caverns/distance.hpp"
#include "caverns/setting.hpp"
#include "caverns/stone.hpp"
#include "caverns/subjects.hpp"

namespace art::caverns {
namespace {

constexpr int width = 1280;

/// The colonnade's waterline. The lake below it ends where the camera's travel does.
constexpr int shoreY = 352;
constexpr int bottomY = 536;

double glowAt(double x, double y) {
    constexpr Noise noise{4, width};
    const double pools = 0.5 * wave(x * 3 / width + 0.1) + 0.25 * wave(x * 2.0 / width);
    return 2.2 + (2.2 + pools) * smoothstep(-40, 210, y) + 0.3 * noise.fractal(x, y, {160, 22}, 2);
}

Canvas mist() {
    Random random(3);
    Relief rock({0, 0, width, shoreY});
    sculptRoof(rock, 5, 15, 170);
    for (double x = 20; x < width; x += random(40, 150)) {
        sculptColumn(rock, random, {x, random(150, 220), random(3, 7)}, 0, 300);
        const Knot foot{x + random(20, 60), 300, random(10, 18)};
        sculptDripstones(rock, random, foot, -random(50, 120));
    }
    Canvas canvas(rock.area());
    for (const auto [x, y] : rock.area()) {
        const bool lit = rock.solid(x, y) && rock.normal(x, y).x < -0.45;
        const double shade = rock.solid(x, y) ? smoothstep(300, 240, y) * (lit ? 0.2 : 0.5) : 0;
        canvas.set(x, y, airColour(glowAt(x, y) - shade + interlace(y, 0.33)));
    }
    return canvas;
}

Canvas colonnade() {
    Random random(8);
    Relief rock({0, 0, width, shoreY});
    sculptRoof(rock, 9, 19, 135);
    for (const Knot waist :
         Path{{70, 200, 11}, {150, 230, 6}, {420, 180, 13}, {690, 220, 8}, {770, 190, 12}, {1060, 210, 10}})
        sculptColumn(rock, random, waist, 0, shoreY + 4);
    sculptSpan(rock, {{420, 290, 15}, {490, 248, 9}, {570, 236, 6}, {640, 252, 8}, {692, 292, 12}}, 2);
    for (double x = 0; x < width; x += random(18, 70)) {
        const double height = 12 + 75 * std::pow(random(), 3);
        sculptDripstones(rock, random, {x, shoreY + 2, 9 + height * 0.14, 6}, -height);
    }
    erode(rock, 2, 0.8);
    return seenThroughMist(rock, {.tone = 3, .contrast = 0.17, .mistY = shoreY});
}

/// `shore` upside down in `rows`, squeezed to show `squeeze` rows of it in each.
Canvas mirrored(const Canvas& shore, int rows, double squeeze, double dimming) {
    constexpr Noise noise{23, width};
    Canvas water({0, 0, width, rows});
    for (const auto [x, y] : water.area()) {
        const Vec from{x + (1.5 + y * 0.04) * noise(x, y, {36, 1.4}), shoreY - 2 - y * squeeze};
        const double dark = std::round(dimming * (2 + 5.0 * y / rows) + interlace(y, 1)) / 10;
        const Colour open = airColour(glowAt(from.x, from.y) + interlace(y, 0.33));
        const Colour seen = shore.at(from).clear() ? open : shore.at(from);
        const bool streak = noise(x, y, {30, 1, 1}) + 0.3 * noise(x, y, {5, 1, 2}) > (y == 0 ? 0 : 1.02);
        water.set(x, y, mix(streak ? airRamp(6) : seen, airRamp(1), dark));
    }
    return water;
}

/// Tiles from top to bottom, so that the level can let it drift down for ever.
Canvas waterfall() {
    constexpr int height = 128;
    constexpr Noise noise{31, height};
    Canvas canvas({-14, 0, 14, height});
    for (const auto [x, y] : canvas.area()) {
        const double streak = noise.fractal(y, std::floor(x / 2.0), {42, 0.9}, 2);
        if (std::abs(x + 0.5) < 10 + 3 * streak) canvas.set(x, y, airColour(std::round(5.5 + streak) - 0.3));
    }
    return canvas;
}

/// The bank's dark reflection, under a broken line of foam.
Canvas bank() {
    constexpr Noise noise{6, 512};
    Canvas canvas({0, 0, noise.period, 30});
    for (const auto [x, y] : canvas.area()) {
        const double reach = 17 + 6 * noise(x, 0, {40}) + 7 * noise(x, y, {22, 1, 1});
        if (y < reach) canvas.set(x, y, cyanGlow(0.1 + y / reach + 0.5 * noise(x, y, {18, 2, 2})));
        const double foam = noise(x, y, {20, 1, 3}) - y * 0.32;
        if (foam > -0.4) canvas.set(x, y, cyanGlow(3.2 + 2 * foam));
    }
    return canvas;
}

}  // namespace

Pictures paintChasm() {
    const Canvas shore = colonnade();
    return {{"caverns/mist", mist()},
            {"caverns/waterfall", waterfall()},
            {"caverns/colonnade", shore},
            {"caverns/far_lake", mirrored(shore, bottomY - shoreY, 1.5, 0.6)},
            {"caverns/lake", mirrored(shore, 132, 1.7, 1)},
            {"caverns/bank", croppedRows(bank())}};
}

}  // namespace art::caverns
