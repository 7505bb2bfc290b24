#include "plains/shrine.hpp"

#include "kit/building.hpp"
#include "kit/masonry.hpp"
#include "kit/weather.hpp"
#include "plains/meadow.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace plains {
namespace {

using namespace building;

constexpr Vec flame{0, floorY - 60};

void sculptLantern(Relief& stone) {
    Random random(73);
    const auto ring = [](double rise, double radius) { return Knot{0, floorY - rise, radius}; };
    sculptBlock(stone, random, {{-19, floorY - 7, 10}, {38, 10}});
    sculptTurned(stone, {ring(6, 15), ring(11, 11), ring(16, 8)}, 0, 0.2);
    sculptTurned(stone, {ring(14, 8), ring(38, 6.5)}, 3, 0.3);
    sculptTurned(stone, {ring(36, 7), ring(41, 10), ring(45, 16), ring(48, 16)}, 0, 0.3);
    for (const double side : {-1.0, 1.0}) {
        sculptRod(stone,
                  {{side * 12, floorY - 48, 2.6, 6},
                   {side * 12.5, floorY - 62, 2.2, 6},
                   {side * 10, floorY - 76, 2.4, 6}},
                  0.2);
        sculptRod(stone,
                  {{side * 8, floorY - 77, 3, 8},
                   {side * 19, floorY - 76, 2.4, 8},
                   {side * 25, floorY - 84, 0.4, 8}},
                  0.4);
    }
    sculptTurned(stone, {ring(74, 18), ring(80, 12), ring(88, 6), ring(98, 2), ring(106, 0.6)}, 4, 0.3);
    stone.ball({0, floorY - 97, 2}, 3.4, 0.8);
}

void paintFlame(Canvas& canvas) {
    for (const auto [x, y] : areaAround(flame, {10, 13})) {
        if (canvas.painted(x, y)) continue;
        const Vec p = centreOf(x, y) - flame - Vec{0, 5};
        const double up = saturate(-p.y / 17);
        const double out =
            length({(p.x - 2 * wave(up * 0.8) * up) / (6.5 * (1.05 - up)), p.y / (p.y < 0 ? 18 : 6)});
        canvas.set(x, y, spiritRamp(out < 1 ? 8 - out * 3.2 : 3.2 - length(p) * 0.12));
    }
}

}  // namespace

Canvas paintWaymarker(const Ramp& stone) {
    Relief lantern({-100, floorY - 120, 100, floorY});
    sculptLantern(lantern);
    Canvas canvas({-100, floorY - 120, 100, floorY + 12});
    canvas.draw(lightBuilding(lantern, {stone}));
    canvas.outline(stone(0), Canvas::Corners::Round);
    weather::castGlow(canvas, {flame, {24, 30}, spiritRamp(5)});
    paintFlame(canvas);
    weather::addHalo(canvas, {flame, {44, 44}, spiritRamp(5)}, 0.7);
    return canvas;
}

}  // namespace plains

Pictures paintShrine() {
    Canvas canvas = plains::paintWaymarker(plains::ruinRamp);
    Random random(74);
    plains::paintFooting(canvas, random, 26, 0);
    return {{"plains/places/shrine", cropped(canvas)}};
}

}  // namespace art
