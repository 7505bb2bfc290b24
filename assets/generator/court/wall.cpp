#include "court/wall.hpp"

#include "court/gates.hpp"
#include "court/growth.hpp"
#include "court/setting.hpp"
#include "court/stonework.hpp"
#include "kit/masonry.hpp"

namespace art::court {
namespace {

using namespace building;

constexpr Area extent{0, 0, levelWidth, wallY};

/// A stretch of wall is sculpted about x = 0.
constexpr Area stretch{-300, 0, 300, wallY};

void sculptBalustrade(Relief& stone, Random& random, double left, int bays) {
    constexpr double bay = 62;
    constexpr double rail = wallY - 32;
    for (int i = 0; i <= bays; ++i) {
        const double post = left + i * bay;
        sculptBlock(stone, random, {{post - 6, rail, 4}, {13, 26}, 0.7, 0.6});
        sculptSlab(stone, random, {{post - 8, rail - 2, 6}, {17, 6}, 0.6, 0.6}, 2);
        if (random.chance(0.6)) stone.ball({post + 0.5, rail - 8, 5}, 5, 0.4);
        if (i == bays) break;
        const double railed = random.chance(0.55) ? bay : random(14, 34);
        sculptBlock(stone, random, {{post, rail + 1, 2}, {railed, 6}, 0.6, 0.4});
        for (double x = post + 13; x < post + std::min(railed + 14, bay - 8); x += 9)
            sculptTurned(stone,
                         {{x, rail + 6, 2.6},
                          {x, rail + 10, 1.6},
                          {x, rail + 17, 3.4},
                          {x, rail + 22, 1.8},
                          {x, rail + 25, 3}},
                         0, 0.8);
    }
}

/// One course all the way along, with what stands on it.
Canvas paintParapet(Random& random) {
    Relief stone(extent);
    sculptBalustrade(stone, random, 606, 2);
    sculptBalustrade(stone, random, 1668, 3);
    sculptBalustrade(stone, random, 2060, 3);
    for (double x = 0; x < levelWidth - 20;) {
        const double size = random(18, 34);
        sculptSlab(stone, random, {{x, wallY - 8, 6}, {size + 1, 10}, 0.8, -0.3}, 3);
        x += size;
    }
    for (const Path& skyline :
         {Path{{6, 120}, {50, 110}}, {{1150, 214}, {1190, 180}, {1240, 140}}, {{2510, 120}, {2554, 130}}})
        layRuin(stone, random, skyline, 9, 0.2);
    return lightSandstone(stone);
}

/// Round arches 76 pixels apart. Where the wall has fallen, their rings stand alone.
Canvas paintArcade(Random& random, const Path& skyline, int arches) {
    constexpr double springing = 150;
    Relief stone(stretch);
    layRuin(stone, random, skyline, 9, 0.4);
    for (int i = 0; i < arches; ++i)
        cutArch(stone, {(i - (arches - 1) / 2.0) * 76, springing, 28}, {9, 4, 0.9});
    for (int i = 0; i <= arches; ++i) {
        const double x = (i - arches / 2.0) * 76;
        sculptBlock(stone, random, {{x - 14, springing - 2, 8}, {28, 7}, 0.5, 1.2});
        sculptSlab(stone, random, {{x - 14, wallY - 11, 9}, {28, 13}, 0.8, 0.6}, 2);
    }
    return lightSandstone(stone);
}

Canvas paintColonnade(Random& random) {
    constexpr double top = 88;
    Relief stone(stretch);
    for (const double x : {-140.0, -84.0, -28.0, 140.0, 196.0})
        sculptPillar(stone, random, {x, top, wallY - 6, 9});
    for (const Vec stump : {Vec{28, 150}, {84, 186}})
        sculptStump(stone, random, {stump.x, stump.y, wallY - 6, 9});
    for (const Vec beam : {Vec{-158, 75}, {-84, 80}, {122, 92}})
        sculptBlock(stone, random, {{beam.x, top - 16, 6}, {beam.y, 17}, 0.8, 0.9});
    carveFrieze(stone, 210, floorInt(top) - 10);
    for (const double x : {-162.0, -128.0, -94.0, -60.0, 150.0, 184.0})
        sculptBlock(stone, random, {{x, top - 22, 10}, {35, 8}, 0.8, 0.6});
    return lightSandstone(stone);
}

/// Twelve petals round a hub, of which those at the upper right have fallen.
void sculptRose(Relief& stone, Knot rose) {
    const auto at = [&](double degrees, double share) {
        const Vec p = rose.centre() + heading(degrees) * (rose.radius * share);
        return Knot{p.x, p.y, 1.9, 2};
    };
    for (int petal = 0; petal < 12; ++petal) {
        const double a = petal * 30.0;
        sculptRod(stone, {at(a, 0.24), at(a + 15, 0.24), at(a + 30, 0.24)}, 0.8);
        sculptRod(stone, {at(a, 1), at(a + 15, 1), at(a + 30, 1)}, 0.8);
        if (petal == 10 || petal == 11) continue;
        sculptRod(stone, {at(a, 0.24), at(a, 0.68), at(a + 5, 0.85), at(a + 15, 0.98)}, 0.6);
        sculptRod(stone, {at(a + 30, 0.24), at(a + 30, 0.68), at(a + 25, 0.85), at(a + 15, 0.98)}, 0.6);
    }
}

/// All that is left of a hall: its end window, behind the mosaic.
Canvas paintGreatWindow(Random& random) {
    constexpr Arch window{0, 118, 68, 30};
    Relief stone(stretch);
    layRuin(stone, random,
            {{-150, 214}, {-118, 160}, {-100, 84}, {-56, 36}, {0, 50}, {70, 92}, {102, 140}, {136, 214}}, 9,
            0.4);
    cutArch(stone, window.widened(5), {11, 6, 1.1});
    cutArch(stone, window, {5, 2, 0});
    sculptRose(stone, {0, 84, 47});
    for (const double x : {-45.0, 0.0, 45.0})
        for (const double side : {-1.0, 1.0})
            sculptRod(stone,
                      {{x + side * 22.5, 166, 2.4, 2},
                       {x + side * 17, 146, 2.2, 2},
                       {x, x == 0 ? 132.0 : 118.0, 2, 2}},
                      0.6);
    for (const double x : {-22.5, 22.5}) sculptColumn(stone, random, {x, 164, wallY - 6, 4});
    return lightSandstone(stone);
}

void overgrow(Canvas& canvas, Random& random) {
    for (const Knot ivy : Path{{270, 60, 26},
                               {470, 90, 16},
                               {580, 150, 16},
                               {940, 130, 9},
                               {1108, 50, 16},
                               {1196, 150, 22},
                               {1480, 80, 26},
                               {1740, 170, 16},
                               {1846, 60, 18},
                               {2050, 110, 18},
                               {2160, 170, 14},
                               {2290, 90, 20}})
        paintIvy(canvas, random, leafRamp, ivy.centre(), ivy.radius);
    for (const Knot vine :
         Path{{392, 104, 34}, {806, 82, 38}, {1066, 82, 18}, {1570, 114, 26}, {1880, 52, 20}})
        paintWisteria(canvas, random, vine.centre(), vine.radius);
    for (const double x : {14.0, 236.0, 262.0, 486.0, 596.0, 748.0, 968.0, 1140.0, 1172.0, 1462.0, 1650.0,
                           1826.0, 2074.0, 2250.0, 2326.0, 2540.0})
        paintBush(canvas, random, {x, wallY - 3}, {random(12, 22), random(9, 20)}, 1.5, 7);
}

}  // namespace

Canvas paintBackWall() {
    Random random(241);
    Canvas canvas(extent);
    for (const Vec tree : {Vec{672, 0.72}, {1776, -0.56}}) {
        Canvas beyond(stretch);
        paintBlossomTree(beyond, random, wallY + 6, {tree.y, std::abs(tree.y)});
        canvas.draw(beyond, {floorInt(tree.x), 0});
    }
    canvas.draw(paintParapet(random));
    canvas.draw(
        paintArcade(
            random,
            {{-200, 96}, {-130, 72}, {-60, 96}, {0, 100}, {50, 112}, {100, 146}, {160, 150}, {196, 214}}, 4),
        {410, 0});
    canvas.draw(paintColonnade(random), {912, 0});
    canvas.draw(paintArcade(random, {{-130, 120}, {-70, 96}, {0, 106}, {50, 140}, {90, 160}, {116, 214}}, 2),
                {1550, 0});
    canvas.draw(paintGreatWindow(random), {1950, 0});
    canvas.draw(paintArcade(random, {{-66, 214}, {-44, 150}, {0, 116}, {60, 100}}, 1), {2290, 0});
    canvas.draw(paintWestGate(), {westGateX, 0});
    canvas.draw(paintVaultPorch(), {vaultX, 0});
    canvas.draw(paintEastGate(), {eastGateX, 0});
    overgrow(canvas, random);
    return canvas;
}

}  // namespace art::court
