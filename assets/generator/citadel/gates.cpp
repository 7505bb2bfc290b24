// The two ends of the causeway, and the shrine on the way between them.
#include "citadel/setting.hpp"
#include "citadel/subjects.hpp"
#include "citadel/works.hpp"
#include "kit/ironwork.hpp"
#include "kit/weather.hpp"
#include "plains/black_gate.hpp"
#include "plains/shrine.hpp"

namespace art::citadel {
namespace {

using namespace building;

/// The plains' gate from within: the last of their dusk shows under its raised portcullis.
Canvas paintEntry(Random& random) {
    constexpr Ramp dusk{0x14163a, 0x232557, 0x413672, 0x6c4686, 0xa1578c, 0xd3708a, 0xf1968a, 0xfcc096};
    constexpr Noise land{26};
    using plains::gateway;
    Relief stone({-200, 0, 200, floorY});
    sculptRampart(stone, {-160, 170, -110, floorY}, -14, 6);
    plains::sculptGatehouse(stone, random);
    Relief bars(stone.area());
    for (double x = -49; x < 50; x += 14) sculptSpear(bars, {x, 110, -4}, {x, 196, -4}, 1.9, 0);
    for (double y = 132; y < 180; y += 15) sculptRod(bars, {{-58, y, 1.8, -2}, {58, y, 1.8, -2}}, 0, iron);
    for (const auto [x, y] : gateway.downTo(floorY))
        if (gateway.outside(x, y) < 0) stone.set(x, y, bars.at(x, y));

    Canvas canvas = lightBuilding(stone, paletteAt(0));
    weather::castGlow(canvas, {{0, floorY - 50}, {104, 110}, dusk(4)});
    for (const auto [x, y] : gateway.downTo(floorY)) {
        if (canvas.painted(x, y) || gateway.outside(x, y) >= 0) continue;
        const bool spire = y > 262 - 46 * std::pow(1 - std::abs(land.fractal(x, 0, {30}, 3)), 5);
        const double sward = y - 274 + 2 * land(x, y, {2, 9, 1});
        const Colour sky = dusk(spire ? 2.7 + (y - 230) * 0.008 : (y - 120) / 18.0 + 0.2 * alternate(y));
        canvas.set(x, y,
                   sward > 0 ? plains::grassRamp(4.2 - sward * 0.08 + 0.7 * land(x, y, {7, 2, 2})) : sky);
    }
    return cropped(canvas);
}

/// It stands on the causeway's far edge. It is dark and plain on the right, where a pale dragon must show.
Canvas paintDoors(Random& random) {
    constexpr Arch portal{0, 160, 80, 44};
    Relief stone({-460, 0, 320, farEdgeY + 2});
    const int bottom = stone.area().bottom;
    sculptRampart(stone, {-150, -40, 150, bottom}, 0, 8);
    sculptRampart(stone, {150, 40, 300, bottom}, -8, 8);
    sculptRampart(stone, {-420, 222, -150, bottom}, -8, 6);
    cutArch(stone, portal.widened(22), {15, 9, 0.3});
    cutArch(stone, portal.widened(10), {12, 4, -0.3});
    cutArch(stone, portal, {10, -1, -0.5});
    sculptDoors(stone, portal, -8, 0);
    for (const double side : {-1.0, 1.0}) {
        sculptTower(stone, random, {side * 158, 26, 28, 6, 90}, 0);
        sculptBanner(stone, {side * 158, 134, 36}, 13, 104);
        sculptHorn(stone,
                   {{side * 6, 34, 9, 14},
                    {side * 40, 40, 9, 14},
                    {side * 78, 40, 7, 14},
                    {side * 104, 24, 4, 14},
                    {side * 108, 2, 0.5, 14}},
                   7, 0.3, iron);
    }
    stone.blob({0, 32, 20}, {13, 15, 7}, 0.4, iron);
    cutWindow(stone, {0, 30, 3.4, 4}, 39, 1);
    sculptButtress(stone, {-420, 180, 0}, 9, 6);
    sculptButtress(stone, {-300, 196, 0}, 7, 6);

    Canvas canvas = lightBuilding(stone, paletteAt(0));
    weather::castGlow(canvas, {{0, farEdgeY}, {120, 70}, embers(2)});
    return cropped(canvas);
}

}  // namespace

Pictures paintGates() {
    Random random(140);
    return {{"citadel/entry", paintEntry(random)},
            {"citadel/doors", paintDoors(random)},
            {"citadel/shrine", cropped(plains::paintWaymarker(paleSlate))}};
}

}  // namespace art::citadel
