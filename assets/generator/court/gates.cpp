#include "court/gates.hpp"

#include "court/growth.hpp"
#include "court/setting.hpp"
#include "court/stonework.hpp"
#include "kit/ironwork.hpp"
#include "kit/masonry.hpp"
#include "kit/weather.hpp"
#include "plains/setting.hpp"

namespace art::court {
namespace {

using namespace building;

constexpr Area extent{-200, 0, 200, wallY};
constexpr Arch gateway{0, wallY - 66, 34, 16};
constexpr Ramp blackIron{0x06060e, 0x0c0e1a, 0x141a28, 0x202838, 0x323c50, 0x4e586e, 0x74809c, 0xa8b4c8};
constexpr Ramp duskGlow{0x140a1c, 0x34183c, 0x6c2c5c, 0xb04c74, 0xe87c88, 0xfcb49e, 0xffe2ae};
constexpr Ramp stormGlow{0x0a141c, 0x10262c, 0x1a3c3c, 0x28584e, 0x3e7c64, 0x64a880, 0x9cd4a4, 0xd8f8cc};

/// The stone alone takes moss and the lamps' light; iron and fire are laid over it.
Canvas lightGate(const Relief& relief, const Ramp& fire, const std::vector<weather::Lamp>& lamps) {
    const Canvas plain = lightBuilding(relief, {sandstone, blackIron, sandstone, fire});
    Canvas canvas = plain;
    addMoss(canvas, wallY, 0.6);
    for (const weather::Lamp& lamp : lamps) weather::castGlow(canvas, lamp);
    for (const auto [x, y] : extent)
        if (relief.at(x, y).owner != 0) canvas.set(x, y, plain.at(x, y));
    return canvas;
}

void sculptGatehouse(Relief& stone, Random& random, double leftTop, double rightTop) {
    layRuin(stone, random, {{-74, 84}, {-30, 62}, {10, 66}, {74, 90}}, 9, 0.3);
    sculptTower(stone, random, {-78, leftTop, 23, 2}, 0);
    sculptTower(stone, random, {78, rightTop, 23, 2}, 0);
    cutArch(stone, gateway.widened(6), {11, 7, 1.1});
    cutArch(stone, gateway, {6, 3, 0});
}

void sculptLantern(Relief& relief, Vec at) {
    for (const auto [x, y] : areaAround(at, {3, 5}))
        relief.put(x, y, {at.z, 7.4 - length({x - at.x, y - at.y - 1}) * 0.5, glow});
    const double x = at.x + 0.5;
    sculptRod(relief, {{x, at.y - 20, 0.6, at.z}, {x, at.y - 9, 0.6, at.z}}, 0, iron);
    relief.blob({x, at.y - 6, at.z}, {5.5, 3, 3}, 0, iron);
    relief.blob({x, at.y + 7, at.z}, {4.5, 2, 3}, 0, iron);
}

/// Each rib of the roof is lower, smaller and nearer the fire than the last; so is each tread.
void sculptStair(Relief& relief, const Arch& door) {
    for (int rib = 0; rib < 6; ++rib) {
        const Arch arch{0, door.springing + rib * 8.5, door.half - rib * 2.6};
        for (const auto [x, y] : arch.downTo(wallY)) {
            const double out = arch.outside(x, y);
            if (out < 0)
                relief.set(x, y,
                           {0,
                            1.8 + rib * 0.9 - (out > -1.2 && rib < 5 ? 1 : 0) +
                                (rib < 4 ? brickTone(x, y, 7) * 0.7 : 0),
                            glow});
        }
    }
    int bottom = wallY;
    for (int tread = 0; tread < 3; ++tread) {
        const int half = floorInt(door.half) - tread * 3;
        const int top = bottom - 5 + tread;
        for (const auto [x, y] : Area{-half, top, half, bottom})
            relief.set(
                x, y,
                {0, 2.2 + tread * 0.8 + (y == top ? 3 : (bottom - y) * 0.3) - std::abs(x) * 0.03, glow});
        bottom = top;
    }
}

/// A gable that holds a setting sun.
void sculptPediment(Relief& stone, Random& random, double half, int eaves) {
    const double rise = half * 0.42;
    for (const auto [x, y] : Area{-floorInt(half), eaves - floorInt(rise), floorInt(half), eaves}) {
        const Vec p{x + 0.5, 1.0 * eaves - y};
        if (p.y > rise * (1 - std::abs(p.x) / half)) continue;
        const double ray = std::cos(std::atan2(p.y, p.x) * 20) > 0 && length(p) > 17 ? 1.6 : 0;
        stone.put(x, y, {6, ray - 0.6});
    }
    stone.blob({0, 1.0 * eaves, 6}, {15, 15, 5}, 1.4);
    for (const double side : {-1.0, 1.0})
        sculptHorn(stone, {{side * (half + 3), eaves - 1.0, 4, 11}, {0, eaves - rise - 1, 4, 11}}, 17, 0.6);
    stone.blob({0, eaves - rise - 6, 12}, {5, 8, 4}, 0.8);
    sculptBlock(stone, random, {{4 - half, eaves + 4.0, 9}, {half * 2 - 8, 16}, 0.5, 1});
    carveFrieze(stone, half - 10, eaves + 10);
    for (int i = 0; i < 6; ++i)
        sculptBlock(stone, random,
                    {{(i / 3.0 - 1) * (half + 4), eaves - 1.0, 13}, {half / 3 + 2, 7}, 0.5, 1.2});
}

}  // namespace

Canvas paintWestGate() {
    Random random(231);
    Relief stone(extent);
    sculptGatehouse(stone, random, 14, 40);
    sculptDoors(stone, gateway, -2, 0.9);
    Canvas canvas = lightGate(stone, duskGlow, {{{0, wallY - 10}, {80, 80}, duskLight}});
    paintIvy(canvas, random, leafRamp, {-80, 20}, 24);
    paintIvy(canvas, random, leafRamp, {84, 130}, 18);
    paintWisteria(canvas, random, {44, 76}, 30);
    return canvas;
}

Canvas paintVaultPorch() {
    constexpr Arch door{0, wallY - 58, 25};
    constexpr int eaves = 86;
    Random random(232);
    Relief stone(extent);
    layRuin(stone, random, {{-100, eaves}, {100, eaves}}, 9, -1);
    cutArch(stone, door, {9, 4, 0.8});
    sculptStair(stone, door);
    for (const double side : {-1.0, 1.0}) {
        for (const double x : {64.0, 96.0}) sculptPillar(stone, random, {side * x, eaves + 19, wallY, 9});
        sculptLantern(stone, {side * 45 - 0.5, 146, 16});
    }
    sculptPediment(stone, random, 114, eaves);
    Canvas canvas = lightGate(stone, plains::lampRamp,
                              {{{0, 190}, {80, 76}, lamplight},
                               {{-45, 146}, {36, 40}, lamplight},
                               {{45, 146}, {36, 40}, lamplight}});
    paintWisteria(canvas, random, {-92, eaves}, 26);
    paintIvy(canvas, random, leafRamp, {84, 50}, 26);
    return canvas;
}

Canvas paintEastGate() {
    constexpr Noise noise{233};
    Random random(234);
    Relief stone(extent);
    sculptGatehouse(stone, random, 58, 24);
    for (const auto [x, y] : gateway.downTo(wallY)) {
        const double mist = 5.8 - std::abs(y - 200) * 0.055 + 0.9 * noise.fractal(x, y, {26, 4}, 2) +
                            0.15 * alternate(y) - 1.2 * smoothstep(-9, 0, gateway.outside(x, y));
        const bool road = y > 202 && std::abs(x + 0.5) < (y - 199) * 1.4;
        const double paved = 4.2 - (y - 202) * 0.08 + brickTone(x, y, 4);
        if (gateway.outside(x, y) < 0) stone.set(x, y, {-8, road ? paved : mist, glow});
    }
    for (double x = -27; x < 30; x += 9)
        sculptSpear(stone, {x, 108 + std::abs(x) * 0.4, -4}, {x, 158, -4}, 1.3, -1);
    for (const double y : {126.0, 140.0}) sculptRod(stone, {{-33, y, 1.4, -3}, {33, y, 1.4, -3}}, -1, iron);
    for (const double side : {-1.0, 1.0})
        sculptHorn(stone,
                   {{side * 8, 90, 8, 12},
                    {side * 30, 78, 7, 12},
                    {side * 42, 54, 5, 12},
                    {side * 37, 32, 2.8, 12},
                    {side * 24, 18, 0.4, 12}},
                   6, 0.6, iron);
    stone.blob({0, 92, 16}, {10, 11, 7}, 0.6, iron);
    Canvas canvas = lightGate(stone, stormGlow, {{{0, wallY - 30}, {84, 90}, stormLight}});
    paintIvy(canvas, random, leafRamp, {-82, 60}, 22);
    return canvas;
}

}  // namespace art::court
