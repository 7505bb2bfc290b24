// The horned keep on its crag, and the peaks on the horizon behind it.
#include "citadel/setting.hpp"
#include "citadel/subjects.hpp"
#include "citadel/works.hpp"
#include "kit/weather.hpp"

namespace art::citadel {
namespace {

using namespace building;

constexpr int footY = 252;

void sculptCrown(Relief& stone, Random& random) {
    sculptTower(stone, random, {0, 62, 17, -30, 56}, 0);
    for (const double side : {-1.0, 1.0}) {
        sculptHorn(stone,
                   {{side * 12, 88, 8, -30},
                    {side * 36, 74, 7, -30},
                    {side * 50, 50, 5.2, -30},
                    {side * 46, 24, 3, -30},
                    {side * 32, 6, 0.4, -30}},
                   6, -0.4, iron);
        sculptFlyer(stone, {side * 58, 150, -28}, {side * 18, 116, -28}, 3, 3);
    }
    cutWindow(stone, {0, 100, 4.5, 5}, 118, 1);
}

Canvas paintHold(Random& random) {
    Relief stone({-260, 0, 260, 196});
    sculptCrown(stone, random);
    for (const Tower tower : {Tower{-64, 112, 9, -22, 40},
                              {66, 102, 10, -22, 46},
                              {-30, 128, 8, -10, 30},
                              {30, 136, 7, -10, 28},
                              {-92, 138, 7, -12, 30},
                              {94, 128, 6, -14, 34},
                              {-124, 160, 9, 4, 30},
                              {120, 156, 10, 4, 34},
                              {-48, 158, 8, 8, 22},
                              {56, 162, 8, 8, 22},
                              {-79, 108, 3, -24, 20},
                              {82, 96, 3, -26, 22}})
        sculptTower(stone, random, tower, 0.85);
    sculptRampart(stone, {-92, 142, 94, 196}, -16, 3);
    sculptRampart(stone, {-124, 168, 120, 196}, 2, 3);
    for (double x = -112; x < 112; x += 8)
        for (const double y : {158.0, 183.0})
            if (random.chance(0.4) && (y > 170 || std::abs(x) < 88))
                cutWindow(stone, {x, y, 1, 1}, floorInt(y) + 3, random(0.6, 1));
    cutWindow(stone, {4, 184, 5, 4}, 196, 0.9);
    darken(stone, 0.6);
    Canvas hold = lightBuilding(stone, paletteAt(0.08));
    // The crown stays black against the clouds; the foot pales, so that nearer towers show against it.
    weather::addMist(hold, {middleMist, 60, 420});
    return hold;
}

Canvas paintRock(Random& random, int width, const Path& peaks, double haze) {
    Relief rock({-width / 2, 0, width / 2, footY});
    for (const Knot peak : peaks) sculptCrag(rock, random, peak.centre(), peak.radius);
    erode(rock, 4, 0.9);
    darken(rock, 0.8);
    return lightBuilding(rock, {slate.hazed(haze > 0.4 ? farMist : middleMist, haze)});
}

}  // namespace

Pictures paintKeep() {
    Random random(100);
    Canvas keep = paintRock(
        random, 520,
        {{0, 150, 130}, {-110, 170, 50}, {112, 166, 52}, {-160, 172, 22}, {166, 160, 20}, {196, 200, 20}},
        0.3);
    keep.draw(paintHold(random));
    Path skirt;
    for (double x = -150; x < 156; x += random(13, 24))
        skirt.push_back(
            {x, random(168, 196) + 18 * smoothstep(50, 10, std::abs(x)), random(14, 26), random(0, 9)});
    keep.draw(paintRock(random, 520, skirt, 0.25));
    weather::addMist(keep, {farMist, 196, 262});

    Path peaks;
    for (const Vec cluster : {Vec{-540, 176}, {-330, 158}, {-90, 190}, {170, 168}, {420, 182}})
        for (int i = 0; i < 7; ++i) {
            const double aside = i == 0 ? 0 : random(-90, 90);
            peaks.push_back({cluster.x + aside, cluster.y + std::abs(aside) * 0.5 + random(0, 12),
                             random(14, 30), random(0, 9)});
        }
    Canvas range = paintRock(random, 1200, peaks, 0.62);
    weather::addMist(range, {farMist, 196, 250});
    return {{"citadel/keep", cropped(keep)}, {"citadel/peaks", croppedRows(range)}};
}

}  // namespace art::citadel
