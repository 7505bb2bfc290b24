// The dead town beyond the wall: domes, towers and arcades, standing in the mist.
#include "court/setting.hpp"
#include "court/stonework.hpp"
#include "court/subjects.hpp"
#include "kit/masonry.hpp"
#include "kit/weather.hpp"

namespace art::court {
namespace {

using namespace building;

constexpr Ramp ramp{0x1a2652, 0x1e2c5a, 0x243462, 0x2c3e6e, 0x3a4c7a, 0x525e88, 0x747898, 0xa09ca8};

/// Small bricks under a skyline that crumbles toward both ends.
void sculptViaduct(Relief& stone, double left, int arches, int top) {
    constexpr Noise noise{221};
    constexpr int span = 22;
    const Area area{floorInt(left), top, floorInt(left) + arches * span, wallY};
    for (const auto [x, y] : area) {
        const int step = x - wrap(x, 4);
        const double fallen =
            30 * smoothstep(26, 0, std::min(step - area.left, area.right - step)) + 16 * noise(step, 0, {22});
        const Arch arch{left + (std::floor((x - left) / span) + 0.5) * span, top + 18.0, 7};
        const double out = arch.outside(x, y);
        if (y > top + fallen && out > 0)
            stone.put(x, y, {std::min(out, 2.0) - 20, brickTone(x, y, 3) + (y == top + 5 ? -1.5 : 0)});
    }
}

/// A ribbed dome on a ring of windows, with a bite out of its right side.
void sculptRotunda(Relief& stone, Knot dome) {
    constexpr Noise noise{222};
    for (const auto [x, y] : areaAround(dome.centre(), {dome.radius, dome.radius})) {
        const Vec p = (centreOf(x, y) - dome.centre()) * (1 / dome.radius);
        if (length(p) >= 1 || p.y > 0 || length(p - Vec{0.7, -0.75}) < 0.5 + 0.16 * noise(x, y, {4, 4}))
            continue;
        const double rib = std::cos(std::asin(p.x / std::sqrt(1 - p.y * p.y)) * 12) > 0.75 ? -1.2 : 0;
        stone.put(x, y, {dome.radius * 0.7 * std::sqrt(1 - dot(p, p)), 0.2 + rib});
    }
    for (const double tier : {0.0, 1.0}) {
        const double y = dome.y + tier * dome.radius * 0.95;
        const double radius = dome.radius * (1.02 + tier * 0.3);
        sculptTurned(stone, {{dome.x, y, radius}, {dome.x, wallY, radius}}, 0, 0.3);
        sculptTurned(stone, {{dome.x, y, radius + 2, 3}, {dome.x, y + 2, radius + 2, 3}}, 0, 1.2);
        for (int i = -3; i <= 3; ++i) {
            const Arch window{dome.x + std::sin(i * 0.38) * radius, y + 10,
                              dome.radius * 0.1 * std::cos(i * 0.38)};
            cutWindow(stone, window, floorInt(y + dome.radius * 0.75), 0);
        }
    }
}

}  // namespace

Pictures paintTown() {
    Relief stone({0, 0, 1400, wallY});
    Random random(223);
    sculptViaduct(stone, 270, 8, 166);
    sculptViaduct(stone, 560, 5, 174);
    sculptViaduct(stone, 760, 7, 168);
    sculptViaduct(stone, 1130, 6, 176);
    sculptRotunda(stone, {505, 142, 28});
    sculptRotunda(stone, {980, 164, 19});
    for (const Tower tower : {Tower{452, 124, 6, 4, 20},
                              {556, 130, 7, 4},
                              {258, 144, 8},
                              {742, 136, 7, 0, 18},
                              {1020, 146, 6},
                              {80, 150, 9}})
        sculptTower(stone, random, tower, 0);
    Canvas canvas = lightBuilding(stone, {ramp, ramp, ramp, ramp});
    weather::addMist(canvas, {rgb(0x30487c), 176, 224});
    return {{"court/town", croppedRows(canvas)}};
}

}  // namespace art::court
