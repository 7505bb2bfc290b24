#include "plains/black_gate.hpp"

#include "kit/ironwork.hpp"
#include "kit/masonry.hpp"
#include "plains/meadow.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using namespace plains;
using namespace building;

constexpr Palette palette{{0x06060e, 0x0c0b18, 0x141324, 0x1e1c32, 0x2d2944, 0x463a58, 0x74526c, 0xc08080},
                          {0x06060e, 0x0c0e1a, 0x141a28, 0x202838, 0x323c50, 0x4e586e, 0x807e94, 0xc8a8a8},
                          {0x2a1210, 0x5a2c14, 0x8c5018, 0xc08020, 0xe8b030, 0xfcd858, 0xfff098, 0xfffce0},
                          {0x040408, 0x0c201e, 0x164034, 0x28684c, 0x48986c, 0x80c898, 0xc0f0c8, 0xf0fff0}};

constexpr Vec lock{0, floorY - 62};

/// The wall runs on to here, which is the end of the level.
constexpr int wallEnd = 204;

void sculptWalls(Relief& stone, Random& random) {
    layCourses(stone, random, {110, 176, wallEnd, floorY}, -14, 13, -0.4);
    for (double x = 150; x < wallEnd; x += 14) sculptSpear(stone, {x, 180, -16}, {x, 150, -16}, 1.6, 0);
    for (int step = 0; step < 5; ++step)
        layCourses(stone, random, {-196 + step * 13, floorY - 13 - step * 13, -110, floorY - step * 13}, -14,
                   13, 0);
}

/// A four-pointed plate with a raised rim, pierced by the keyhole.
void sculptLock(Relief& relief) {
    for (const auto [x, y] : areaAround(lock, {26, 32})) {
        const Vec p = centreOf(x, y) - lock;
        const double star = 1 - std::pow(std::abs(p.x) / 25, 0.8) - std::pow(std::abs(p.y) / 31, 0.8);
        const double disc = 16 - length(p);
        const double hole = std::min(length(p - Vec{0, -4}) - 4.6,
                                     std::max(std::abs(p.x) - 1.6 - (p.y + 1) * 0.22, std::abs(p.y - 4) - 6));
        if (hole < 0)
            relief.set(x, y, {14, 0, glow});
        else if (disc > 0)
            relief.set(x, y,
                       {14 + std::min({disc, hole, 1.8}) - (disc > 3 && disc < 4.2 ? 0.9 : 0),
                        1.5 - (p.x + p.y) * 0.05, gold});
        else if (star > 0)
            relief.set(x, y, {11 + star * 12, 1, gold});
    }
}

}  // namespace

void plains::sculptGatehouse(Relief& stone, Random& random) {
    layCourses(stone, random, {-96, 40, 96, floorY}, 0, 12, 0);
    for (const auto [x, y] : Area{-100, 30, 100, 124})
        if (y < 44 + std::abs(x) * 0.79) stone.set(x, y, {});
    for (const double side : {-1.0, 1.0}) {
        sculptHorn(stone, {{side * 96, 120, 5, 6}, {0, 44, 5, 6}}, 13, 0.2);
        for (double t = 0.2; t < 0.9; t += 0.2) {
            const Vec at = mix(Vec{0, 44}, {side * 96, 120}, t);
            sculptRod(
                stone,
                {{at.x, at.y, 3.5}, {at.x + side * 7, at.y - 9, 2.2}, {at.x + side * 7, at.y - 20, 0.3}}, 0,
                iron);
        }
        sculptTower(stone, random, {side * 108, 86, 25, 4, 78}, 0);
    }
    sculptSpear(stone, {0, 48, 6}, {0, 8, 6}, 2.6, 0.4);
    cutWindow(stone, {0, 78, 4, 4}, 92, 0.8);
    cutArch(stone, gateway.widened(8), {14, 8, 0.9});
    cutArch(stone, gateway, {8, 3, 0});
}

Pictures paintBlackGate() {
    Random random(72);
    Relief stone({-280, 0, 280, floorY + 1});
    sculptWalls(stone, random);
    sculptGatehouse(stone, random);
    sculptDoors(stone, gateway, -4, 0.5);
    for (const Vec bolt : {Vec{-70, 186}, {70, 186}, {-70, 274}, {70, 274}}) {
        sculptChain(stone, bolt + Vec{0, 0, 13}, lock + Vec{0, 0, 6}, 7, 10, 1.6);
        stone.blob(bolt + Vec{0, 0, 14}, {5, 5, 4}, 1.2, iron);
    }
    sculptLock(stone);

    Canvas canvas({-280, 0, 280, floorY + 12});
    canvas.draw(lightBuilding(stone, palette));
    for (const Vec from : {Vec{-160, 220, 24}, {-122, 196, 10}, {168, 178, 14}})
        paintIvy(canvas, random, mossRamp, from, from.z);
    paintFooting(canvas, random, 196, gateway.half);
    return {{"plains/places/black_gate", cropped(partOf(canvas, {-280, 0, wallEnd, floorY + 12}))}};
}

}  // namespace art
