// Three things in the middle distance, each seen once: a giant's sword, an aqueduct and a watchtower.
#include "kit/building.hpp"
#include "kit/foliage.hpp"
#include "kit/masonry.hpp"
#include "kit/weather.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using namespace plains;
using namespace building;

constexpr Area extent{-280, 20, 280, 290};
constexpr Ramp steel{0x14142e, 0x1e2040, 0x2a3054, 0x3c466c, 0x606890, 0x9c90ac, 0xe0bcbc, 0xfff0d8};
constexpr Ramp bronze{0x181028, 0x2a1a34, 0x422640, 0x62384a, 0x8c5454, 0xbc7c64, 0xe8ac7c, 0xffe0a8};

/// A wooded knoll, whose foot the grass hides.
void paintKnoll(Canvas& canvas, Random& random, Vec top, double reach, double haze) {
    Foliage scrub(canvas, random, greenLeaf.hazed(air, haze));
    const auto slope = [&](double x) {
        return mix(extent.bottom - 6, top.y, smoothstep(reach, 0, std::abs(x - top.x)));
    };
    for (int i = 0; i < reach / 24; ++i) {
        const double x = top.x + alternate(i) * random(0.25, 0.75) * reach;
        scrub.distantTree({x, slope(x)}, random(12, 22));
    }
    for (double drop = 0; top.y + drop < extent.bottom; drop += 4)
        for (double x = top.x - reach; x < top.x + reach; x += random(4, 9)) {
            const double tone =
                3.3 - drop * 0.035 - 1.1 * std::clamp((x - top.x) / 30, -1.0, 1.0) * smoothstep(40, 0, drop);
            scrub.clump({x, slope(x) + drop + random(-2, 1)}, {random(5, 9), random(2.5, 4.5)}, tone);
        }
}

Canvas paintSword(Random& random) {
    constexpr Vec guard{22, 112};
    const Vec down = heading(103);
    const Vec right{down.y, -down.x};
    const auto knot = [&](double aside, double along, double radius) {
        const Vec at = guard + right * aside + down * along;
        return Knot{at.x, at.y, radius, 4};
    };
    constexpr Noise nicks{17};
    Relief sword(extent);
    for (const auto [x, y] : extent) {
        const double along = dot(centreOf(x, y) - guard, down);
        const double aside = dot(centreOf(x, y) - guard, right);
        const double nick = 9 * std::max(0.0, nicks(aside < 0 ? 0 : 50, along, {9, 4}) - 0.55);
        const double in = 14.5 - along * 0.02 - std::abs(aside) + 4 * smoothstep(16, 6, along);
        if (along < 0 || in < nick) continue;
        const bool fuller = std::abs(aside) < 3 && along < 104;
        const double sheen = 0.8 * wave((along + aside * 1.6) / 70);
        const double facet = aside < 0 ? 1.6 : -0.2;
        const bool rune = fuller && std::abs(aside) < 2 &&
                          hash(floorInt(aside / 2), floorInt(along / 2), 8) < 0.55 &&
                          wrap(floorInt(along / 2), 5) > 0;
        sword.put(x, y,
                  rune ? Surface{3, 5, glow}
                       : Surface{std::min(in * 0.3, 3.0), fuller ? -1.6 : facet + sheen, iron});
    }
    sculptHorn(sword, {knot(0, -4, 5.5), knot(0, -26, 6), knot(0, -48, 4.5)}, 5, -0.4, gold);
    for (const double side : {-1.0, 1.0})
        sculptRod(
            sword,
            {knot(0, -2, 7), knot(side * 20, -5, 4.6), knot(side * 38, 0, 4.6), knot(side * 48, 16, 0.5)},
            0.5, gold);
    for (const Knot boss : {knot(0, -55, 9.5), knot(0, -1, 9)}) {
        sword.blob(boss.centre() + Vec{0, 0, 3}, {boss.radius, boss.radius, 6}, 0.7, gold);
        sword.blob(boss.centre() + Vec{0, 0, 9}, {3.6, 3.6, 2}, 3.4, glow);
        sword.blob(boss.centre() + Vec{-1, -1, 11}, {1.6, 1.6, 2}, 6, glow);
    }
    sculptRod(sword, {knot(0, -60, 4), knot(0, -74, 0.4)}, 0.6, gold);

    Canvas canvas = lightBuilding(
        sword, {steel, steel.hazed(air, 0.16), bronze.hazed(air, 0.2), spiritRamp.hazed(air, 0.2)});
    Foliage moss(canvas, random, greenLeaf.hazed(air, 0.3));
    for (const double aside : {-36.0, -31.0, -24.0, 22.0, 27.0, 34.0, 38.0})
        moss.thread(knot(aside, 1, 0).centre(), random(10, 44), 1.5);
    paintKnoll(canvas, random, {-8, 236}, 130, 0.42);
    return canvas;
}

/// Two tiers of arches, which have fallen at both ends and in one bay between.
Canvas paintAqueduct(Random& random) {
    constexpr int top = 168;
    constexpr int ledge = 204;
    constexpr int span = 56;
    Relief stone(extent);
    for (const auto [x, y] : Area{-250, top, 250, extent.bottom}) {
        const bool band = y < top + 3 || (y >= ledge && y < ledge + 3);
        const bool pier = y > ledge + 22 && wrap(x + span / 2 + 3, span) < 6;
        stone.set(x, y, {band || pier ? 2.0 : 0.0, brickTone(x, y, 4) * 0.8 + (pier ? 1.1 : 0.5)});
    }
    for (int bay = -4; bay <= 4; ++bay)
        cutArch(stone, {1.0 * bay * span, ledge + 30, 20}, {5, 1, 0.8, false});
    for (int bay = -9; bay < 9; ++bay) {
        Relief tier({extent.left, top, extent.right, ledge});
        const Arch arch{(bay + 0.5) * span / 2, top + 20, 9};
        cutArch(tier, arch, {4, 1, 0.8, false});
        for (const auto [x, y] : arch.widened(4).downTo(ledge))
            if (arch.outside(x, y) < 0 || tier.solid(x, y)) stone.set(x, y, tier.at(x, y));
    }
    const std::vector<double> crest{300, 236, 200, 150, 150, 150, 172, 150, 150,
                                    186, 300, 196, 150, 150, 198, 226, 300};
    for (const auto [x, y] : extent) {
        const int block = floorInt((x + y / 4 % 2 * 3) / 6.0);
        if (y - y % 4 < curveAt(crest, saturate((block * 6 + 250) / 500.0)) + 7 * hash(block, 0, 6))
            stone.set(x, y, {});
    }
    Canvas canvas = lightBuilding(stone, {stoneRamp.hazed(air, 0.3)});
    for (const double x : {-170.0, -108.0, -40.0, 8.0, 128.0, 176.0})
        paintIvy(canvas, random, mossRamp.hazed(air, 0.35), {x, top - 4}, random(8, 18));
    Foliage scrub(canvas, random, greenLeaf.hazed(air, 0.35));
    for (const double x : {-134.0, -122.0, -14.0, 140.0}) scrub.distantTree({x, top + 1}, random(11, 20));
    weather::addMist(canvas, {air, 236, 350});
    for (const double x : {-214.0, 62.0, 226.0}) paintKnoll(canvas, random, {x, 260}, 46, 0.42);
    return canvas;
}

Canvas paintWatchtower(Random& random) {
    Relief stone(extent);
    sculptTower(stone, random, {34, 170, 15, -6}, 0);
    sculptTower(stone, random, {0, 104, 19, 0, 50}, 0.9);
    sculptTower(stone, random, {-24, 168, 7, 10, 26}, 1);
    const Ramp ramp = stoneRamp.hazed(air, 0.24);
    Canvas canvas =
        lightBuilding(stone, {ruinRamp.hazed(ramp(2), 0.25), ramp, ramp, lampRamp.hazed(air, 0.15)});
    for (const Vec from : {Vec{34, 170, 14}, {8, 206, 12}, {-18, 226, 10}})
        paintIvy(canvas, random, mossRamp.hazed(air, 0.25), from, from.z);
    paintKnoll(canvas, random, {6, 254}, 104, 0.28);
    return canvas;
}

}  // namespace

Pictures paintLandmarks() {
    Random random(77);
    return {{"plains/places/sword", cropped(paintSword(random))},
            {"plains/places/aqueduct", cropped(paintAqueduct(random))},
            {"plains/places/watchtower", cropped(paintWatchtower(random))}};
}

}  // namespace art
