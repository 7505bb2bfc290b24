// The back wall and the floor. They move together, so the floor carries the wall's shadow and reflection.
#include "court/growth.hpp"
#include "court/paving.hpp"
#include "court/setting.hpp"
#include "court/subjects.hpp"
#include "court/wall.hpp"
#include "kit/curve.hpp"
#include "kit/weather.hpp"

namespace art::court {
namespace {

constexpr Area floorArea{0, wallY, levelWidth, levelHeight};
constexpr Noise noise{271, levelWidth};

/// The sky as a puddle shows it, from the zenith down to the afterglow.
constexpr Ramp mirroredSky{0x1e3468, 0x28447c, 0x385890, 0x5870a4, 0x9080a8, 0xd8988c};

/// Each one's middle and half its width.
const Path puddles{{352, 280, 52},  {430, 290, 24},  {690, 250, 34}, {1128, 306, 50},
                   {1490, 286, 44}, {1660, 312, 34}, {2268, 296, 48}};

/// Above 0 in water.
double wetness(int x, int y) {
    double wet = -1;
    for (const Knot puddle : puddles)
        wet =
            std::max(wet, 1 - length({(x - puddle.x) / puddle.radius, (y - puddle.y) * 5.5 / puddle.radius}));
    return wet + 0.42 * noise.fractal(x, y, {24, 4, 1}, 2);
}

/// Above 0 where the turf has covered the stones. It creeps in from the edges and spares the doors.
double overgrowth(int x, int y) {
    double trodden = 0;
    for (const double path : {westGateX + 0.0, 900.0, vaultX + 0.0, 1850.0, 2050.0, eastGateX + 0.0})
        trodden = std::max(trodden, smoothstep(190, 40, std::abs(x - path)));
    const double edge = 0.36 * smoothstep(wallY + 22, wallY, y) + 0.5 * smoothstep(322, 356, y);
    return noise.fractal(x, y, {110, 24, 2}, 4) + edge - 0.2 - 0.42 * trodden;
}

/// Ramp steps of moonlight, less where the wall stands in its way.
double moonlight(const Canvas& wall, int x, int y) {
    const double out = y - wallY;
    const bool shaded =
        wall.painted(std::max(0, floorInt(x - out * slant * 1.5)), floorInt(wallY - 1 - out * 3));
    return 4.05 + 0.7 * noise(x, y, {150, 44, 3}) - (shaded ? 1.6 : 0) - smoothstep(4, 0, out) -
           1.3 * smoothstep(318, 362, y);
}

Colour stoneColour(const Grid<Flag>& flags, int x, int y, double light) {
    const Flag& flag = flags.at(x, y);
    const auto other = [&](int dx, int dy) { return flags.at(x + dx, y + dy).id != flag.id; };
    const bool joint = other(0, 1) || other(1, 0);
    const double green =
        overgrowth(x, y) + 0.16 * noise(x, y, {3, 2, 4}) + 0.3 * (hash(flag.id, 0, 272) - 0.5);
    const double reach = joint ? 0.34 : 0.0;
    if (!flag.inlaid && green + reach + (other(0, 2) || other(2, 0) ? 0.14 : 0) > 0)
        return leafRamp(light - 0.7 + 0.8 * noise(x, y, {7, 2, 5}) - (joint && green < 0 ? 0.6 : 0));
    const double damp = 0.9 * smoothstep(-0.4, -0.1, wetness(x, y));
    if (joint) return pavingRamp(light - damp - 1.9 + 0.6 * noise(x, y, {14, 6, 6}));
    const double lip = other(0, -1) || other(-1, 0) ? 0.8 + 0.5 * noise(x, y, {8, 4, 7}) : 0;
    return (*flag.ramp)(light + flag.tone + lip - damp + 0.55 * noise.fractal(x, y, {16, 4, 8}, 3));
}

Colour waterColour(const Canvas& wall, int x, int y) {
    if (wetness(x, y - 1) <= 0) return pavingRamp(0.6);
    if (wetness(x, y + 1) <= 0 && noise(x, y, {9, 3, 9}) > 0) return pavingRamp(6);
    const int out = y - wallY;
    const Colour sky = mirroredSky(1.2 + 2.6 * smoothstep(0, 0.8, wetness(x, y)) - (out - 45) * 0.016 +
                                   1.3 * noise(x, y, {22, 1, 10}));
    const Colour stone = wall.at(x + roundInt(1.4 * noise(0, y, {9, 1, 11})), wallY - 1 - out);
    return stone.clear() ? sky : mix(stone, rgb(0x1c3064), 0.62);
}

/// Grass on the turf, and the petals that the trees have dropped.
void scatterGrowth(Canvas& canvas, const Grid<Flag>& flags) {
    Random random(273);
    Foliage grass(canvas, random, leafRamp);
    for (int y = wallY + 1; y < levelHeight; ++y) {
        for (int i = 0; i < 90; ++i) {
            const int x = random.below(levelWidth);
            if (flags.at(x, y).inlaid || wetness(x, y) > -0.1 || overgrowth(x, y) < random(-0.12, 0.3))
                continue;
            grass.tuft(centreOf(x, y), random(2, 5.5) * y / 300, canvas.at(x, y).g / 30.0 + 0.6);
        }
    }
    for (const Vec tree : {Vec{690, 236}, {1570, 310}, {1760, 236}}) {
        for (int i = 0; i < 110; ++i) {
            const Vec direction = heading(random(0, 360));
            const Vec at = tree + Vec{direction.x * 110, direction.y * 22} * random();
            if (at.y > wallY) canvas.line(at, at + Vec{1}, blossomRamp(random(3.5, 6)));
        }
    }
}

}  // namespace

Pictures paintGround() {
    const Canvas wall = paintBackWall();
    Grid<Flag> flags({0, wallY - 1, levelWidth, levelHeight + 2});
    for (const auto [x, y] : flags.area()) flags.set(x, y, flagAt(x, y));

    Canvas canvas({0, 0, levelWidth, levelHeight});
    for (const auto [x, y] : floorArea)
        canvas.set(
            x, y,
            wetness(x, y) > 0 ? waterColour(wall, x, y) : stoneColour(flags, x, y, moonlight(wall, x, y)));
    weather::castGlow(canvas, {{westGateX, wallY}, {80, 34}, duskLight});
    weather::castGlow(canvas, {{vaultX, wallY + 2}, {120, 62}, lamplight});
    weather::castGlow(canvas, {{eastGateX, wallY}, {96, 48}, stormLight});
    canvas.draw(wall);
    scatterGrowth(canvas, flags);
    return {{"court/wall", partOf(canvas, wall.area())}, {"court/paving", partOf(canvas, floorArea)}};
}

}  // namespace art::court
