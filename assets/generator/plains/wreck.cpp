// A wrecked airship, nose down in the grass, with the last of its skin on its ribs.
#include "kit/building.hpp"
#include "kit/foliage.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using namespace plains;
using building::sculptRod;

constexpr Ramp skin{0x140c24, 0x24122e, 0x38183a, 0x542044, 0x782e4e, 0xa8485c, 0xdc7874, 0xfcb898};

/// The relief's second material.
constexpr int cloth = building::iron;

constexpr Vec nose{-170, 292};
constexpr Vec tail{150, 186};
constexpr int bays = 12;

/// `along` runs from the nose to the tail. At 0 `degrees` is the spine, and at 90 the side nearest the
/// viewer.
Vec hullAt(double along, double degrees, double proud = 0) {
    const double radius = 56 * std::pow(std::sin(pi * std::pow(mix(0.01, 0.985, along), 0.85)), 0.7) + proud;
    const Vec axis = unit(tail - nose);
    const Vec turn = heading(degrees) * radius;
    return mix(nose, tail, along) + Vec{axis.y, -axis.x} * turn.x + axis * (-0.42 * turn.y) +
           Vec{0, 0, turn.y * 0.6};
}

Knot knotAt(Vec at, double radius) { return {at.x, at.y, radius, at.z}; }

void sculptRibs(Relief& ship, Random& random) {
    for (int bay = 1; bay < bays; ++bay) {
        const bool snapped = bay == 5 || bay == 6;
        for (const double side : {-1.0, 1.0}) {
            const double from = snapped ? random(5, 60) : 0;
            Path rib;
            for (int i = 0; i <= 8; ++i)
                rib.push_back(knotAt(hullAt(1.0 * bay / bays, side * mix(from, 180, i / 8.0)),
                                     snapped && i == 0 ? 0.6 : 2.2));
            sculptRod(ship, rib, side > 0 ? 0.6 : -1.2);
        }
    }
}

/// The girders from nose to tail. Amidships little is left but the keel.
void sculptGirders(Relief& ship, Random& random) {
    for (const double degrees : {0.0, 50.0, 95.0, 135.0, 180.0, -60.0, -110.0}) {
        for (int bay = 0; bay < bays; ++bay) {
            if (bay >= 4 && bay <= 7 && std::abs(degrees) < 130 &&
                random.chance(1.2 - std::abs(degrees) / 150))
                continue;
            const double radius = degrees == 180 ? 3 : 1.1;
            sculptRod(ship,
                      {knotAt(hullAt(1.0 * bay / bays, degrees), radius),
                       knotAt(hullAt((bay + 1.0) / bays, degrees), radius)},
                      degrees < 0 ? -1.4 : 0);
        }
    }
}

/// Whole at the ends, and torn away amidships. It sags between the ribs.
void sculptSkin(Relief& ship) {
    constexpr Noise tears{16};
    for (double along = 0; along < 1; along += 0.001) {
        for (double degrees = -180; degrees < 180; degrees += 0.6) {
            const double rag = tears.fractal(along * 330, degrees, {16, 44}, 3);
            if (std::abs(along - 0.53) + 0.1 * rag < (degrees < 0 ? 0.2 : 0.27)) continue;
            const double sag = std::abs(wave(along * bays / 2));
            const Vec at = hullAt(along, degrees, 2.6 - 1.8 * sag);
            const double panel = hash(floorInt(along * bays), floorInt(degrees / 30), 4) * 0.8 -
                                 (sag < 0.15 || std::fmod(degrees, 30) < 1.2 ? 1.2 : 0);
            ship.put(floorInt(at.x), floorInt(at.y),
                     {at.z + 2, degrees < 0 ? -1.8 : 0.1 + panel + 1.1 * heading(degrees).x, cloth});
        }
    }
}

/// Spars fan out from the hull, with scalloped cloth between them.
void sculptFin(Relief& ship, Vec root, const std::vector<Vec>& tips) {
    for (int i = 0; i < countOf(tips); ++i) {
        const Vec tip = clampedAt(tips, i);
        sculptRod(ship, {knotAt(root + Vec{0, 0, 1}, 1.8), knotAt(tip + Vec{0, 0, 1}, 0.7)}, 0);
        for (double t = 0; t < 1 && i + 1 < countOf(tips); t += 0.02) {
            const Vec hem = mix(root, mix(tip, clampedAt(tips, i + 1), t), 0.94 - 0.2 * std::sin(pi * t));
            sculptRod(ship, {knotAt(root, 0.7), knotAt(hem, 0.7)}, 1.2 - 2 * t, cloth);
        }
    }
}

}  // namespace

Pictures paintWreck() {
    Random random(76);
    Relief ship({-230, 90, 230, 294});
    sculptRibs(ship, random);
    sculptGirders(ship, random);
    sculptSkin(ship);
    sculptFin(ship, hullAt(0.88, 0, -8), {{112, 118}, {146, 116}, {170, 136}, {176, 164}});
    sculptFin(ship, hullAt(0.9, 180, -8), {{192, 196}, {188, 226}, {166, 246}});
    // The fallen mast props up the stern, and its stays hang slack.
    sculptRod(ship, {{96, 296, 3, 10}, {78, 236, 2.4, 10}}, 0);
    sculptRod(ship, {{126, 296, 2.6, -10}, {96, 230, 2, -10}}, -0.8);
    sculptRod(ship, {{140, 208, 0.5}, {150, 256, 0.5}, {180, 292, 0.5}}, -1);

    Canvas canvas = building::lightBuilding(ship, {darkBark.hazed(air, 0.14), skin.hazed(air, 0.14)});
    Foliage moss(canvas, random, greenLeaf.hazed(air, 0.25));
    for (int i = 0; i < 26; ++i) {
        const Vec at = hullAt(random(0.3, 0.9), i % 2 == 0 ? 135 : 180);
        moss.thread(at, random(6, 26), 1.5);
    }
    for (const double x : {-176.0, -140.0, -84.0, -20.0, 18.0, 104.0})
        moss.canopy({x, 288}, {random(16, 28), random(12, 22)}, {7, 4}, 1.2);
    return {{"plains/places/wreck", cropped(canvas)}};
}

}  // namespace art
