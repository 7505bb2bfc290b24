// The great tree, whose door leads down to the caverns. Its trunk is a braid of stems, each as thick as
// another tree, and its crown is off the top of the screen.
#include "kit/building.hpp"
#include "kit/foliage.hpp"
#include "kit/masonry.hpp"
#include "kit/weather.hpp"
#include "plains/meadow.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"
#include "plains/wood.hpp"

namespace art {
namespace {

using namespace plains;

constexpr Area extent{-420, 0, 420, floorY + 12};
constexpr building::Arch door{0, floorY - 62, 32, 7};
constexpr Colour lamplight = rgb(0xffb058);

// Each runs from the trunk or the ground to a tip. Knots are {x, y, radius, z}.
const std::vector<Path> stems{
    {{-104, 308, 20, 0},
     {-76, 250, 19, 0},
     {-66, 180, 17, 0},
     {-78, 120, 17, 0},
     {-128, 78, 14, 0},
     {-204, 66, 10, 0},
     {-270, 40, 6, 0},
     {-320, 34, 3, 0}},
    {{108, 308, 20, 0},
     {76, 246, 19, 0},
     {58, 180, 17, 0},
     {66, 124, 17, 0},
     {116, 92, 14, 0},
     {186, 88, 10, 0},
     {246, 60, 7, 0},
     {312, 52, 3, 0}},
    {{-74, 308, 17, 16},
     {-58, 244, 16, 16},
     {-46, 184, 16, 18},
     {-16, 128, 17, 26},
     {26, 82, 16, 22},
     {80, 44, 14, 10},
     {136, 0, 11, 0}},
    {{76, 308, 17, 16},
     {58, 250, 16, 16},
     {40, 190, 15, 16},
     {42, 130, 15, 12},
     {56, 70, 14, 4},
     {50, -12, 12, 0}},
    {{-24, 214, 16, 8}, {-42, 160, 16, 8}, {-50, 108, 16, 12}, {-76, 54, 14, 10}, {-122, -6, 11, 0}},
    {{30, 230, 15, 10}, {16, 176, 15, 20}, {-16, 110, 16, 10}, {-30, 50, 15, 14}, {-24, -12, 14, 8}},
    {{-14, 216, 14, 18}, {-6, 172, 13, 24}, {20, 128, 14, 16}, {12, 70, 15, 6}, {12, -12, 14, 0}},
    {{-190, 68, 6, 0}, {-214, 92, 4.5, 2}, {-252, 100, 3, 2}, {-280, 92, 1.5, 2}},
    {{176, 88, 7, 0}, {188, 54, 6, 0}, {214, 20, 4, 0}},
    {{-140, 74, 8, 0}, {-164, 40, 7, 0}, {-200, 12, 4, 0}}};

const std::vector<Path> roots{
    {{-66, 190, 13, 6},
     {-92, 246, 14, 12},
     {-134, 268, 12, 14},
     {-178, 272, 9, 14},
     {-214, 292, 6, 14},
     {-250, 302, 2, 14}},
    {{62, 196, 13, 6}, {94, 250, 14, 12}, {140, 278, 11, 14}, {180, 284, 8, 14}, {226, 303, 3, 14}},
    {{-62, 236, 11, 18}, {-88, 276, 11, 28}, {-124, 292, 8, 30}, {-160, 304, 3, 30}},
    {{60, 240, 11, 18}, {84, 280, 10, 28}, {114, 294, 7, 30}, {142, 304, 3, 30}},
    {{-54, 306, 10, 36},
     {-42, 276, 8, 38},
     {-40, 236, 7.5, 38},
     {-24, 204, 7, 40},
     {4, 186, 6, 42},
     {22, 160, 4, 36},
     {24, 134, 2, 28}},
    {{56, 306, 10, 36},
     {42, 278, 8, 38},
     {40, 238, 7.5, 38},
     {26, 206, 7, 40},
     {-2, 188, 5.5, 38},
     {-24, 168, 4, 36},
     {-36, 146, 2, 28}}};

const std::vector<Crown> crowns{{{-150, 14}, {80, 30}}, {{160, 12}, {84, 30}}, {{-10, 4}, {90, 24}},
                                {{-250, 30}, {70, 30}}, {{250, 36}, {72, 32}}, {{-322, 40}, {44, 20}},
                                {{322, 54}, {46, 20}},  {{-84, 30}, {44, 18}}, {{92, 26}, {42, 16}},
                                {{-278, 92}, {36, 15}}, {{206, 52}, {36, 14}}};

void paintTrunk(Canvas& canvas, Random& random) {
    Relief wood({extent.left, 0, extent.right, floorY + 2});
    building::sculptRod(wood, {{0, 300, 84, -84}, {-2, 190, 58, -58}, {-4, 90, 56, -56}}, -1.5);
    for (const Path& stem : stems) sculptLimb(wood, random, stem);
    for (const Path& root : roots) sculptLimb(wood, random, root);
    for (const auto [x, y] : wood.area()) {
        if (!wood.solid(x, y)) continue;
        // The trunk as a whole is round, so its right side is in its own shade.
        const double open = smoothstep(10, 110, y) * mix(1, 0.3, smoothstep(-60, 50, x));
        const double gloom = 1.6 * wood.cavity(x, y, 5) + 0.7 * smoothstep(80, 20, y);
        canvas.set(x, y, darkBark(barkTone(wood, x, y, open) + 0.5 - gloom));
    }
}

/// A passage of ever smaller arches, each brighter than the last, which winds down to the right.
void paintDoorway(Canvas& canvas, Random& random) {
    constexpr Noise grain{14};
    constexpr int ribs = 6;
    for (const auto [x, y] : door.downTo(floorY + 1)) {
        if (door.outside(x, y) > 0) continue;
        double tone = 0;
        for (int rib = 0; rib < ribs; ++rib) {
            const building::Arch arch{rib * rib * 0.3, door.springing + rib * 4.5, door.half - rib * 4.4, 7};
            const double in = -arch.outside(x, y) + (rib > 0 ? 1.7 * grain(x, y, {5, 11, rib}) : 0);
            if (in < 0) break;
            const bool tread = y > floorY - (rib + 1) * 2.4;
            const double wall = std::min(in, 4.0) * 0.55 - 1.5 + 0.7 * grain(x, y, {2.5, 8, 9});
            tone = 1.3 + rib * 1.05 + (tread ? 1.4 : wall);
            if (tread) break;
        }
        canvas.set(x, y, lampRamp(tone));
    }
    Foliage rootlets(canvas, random, lampRamp);
    for (double x = -24; x < 26; x += random(3, 7))
        rootlets.thread({x, door.springing - door.rise() + x * x * 0.02}, random(8, 26), 0);
}

void paintCrown(Foliage& leaves, Random& random, const Crown& crown) {
    for (int i = 0; i < crown.radii.x / 3; ++i) {
        const Vec top = crown.base + Vec{random(-0.9, 0.9) * crown.radii.x};
        leaves.thread(top, 8 + 80 * std::pow(random(), 3), 1);
    }
    leaves.canopy(crown.base + Vec{4, 4}, crown.radii * 0.9, {11, 5.4}, -0.6);
    for (const Vec lobe : {Vec{0, -0.6, 1.6}, {0.52, -0.15, 0.9}, {-0.5, -0.05, 2}})
        leaves.canopy(crown.base + Vec{lobe.x * crown.radii.x, lobe.y * crown.radii.y}, crown.radii * 0.56,
                      {11, 5.4}, lobe.z);
}

void hangLantern(Canvas& canvas, Vec hook, double drop) {
    const Vec at = hook + Vec{0, drop};
    canvas.line(hook, at, darkBark(1));
    for (const auto [x, y] : areaAround(at, {4, 7})) {
        const Vec p = centreOf(x, y) - at - Vec{0.5};
        const double out = std::abs(p.x) / 4.6 + std::pow(std::abs(p.y) / 7.5, 2);
        if (out < 1) canvas.set(x, y, lampRamp(std::abs(p.y) > 4 ? 1 : 7.6 - out * 4));
    }
    weather::addHalo(canvas, {at, {18, 18}, lamplight}, 0.6);
}

}  // namespace

Pictures paintGreatTree() {
    Canvas canvas(extent);
    Random random(70);
    Foliage leaves(canvas, random, greenLeaf);
    for (double x = -290; x < 300; x += 58) leaves.canopy({x, random(26, 46)}, {54, 50}, {12, 7}, -1.1);
    paintTrunk(canvas, random);
    for (const Vec from : {Vec{-150, 240, 26}, {128, 246, 22}, {-108, 70, 16}, {130, 72, 22}, {-98, 230, 10}})
        paintIvy(canvas, random, mossRamp, from, from.z);
    for (const Crown& crown : crowns) paintCrown(leaves, random, crown);
    paintFooting(canvas, random, 236, door.half);
    weather::castGlow(canvas, {{0, floorY - 44}, {92, 104}, lamplight});
    weather::castGlow(canvas, {{0, floorY + 4}, {84, 14}, lamplight});
    paintDoorway(canvas, random);
    for (const Vec hook : {Vec{-132, 90, 50}, {-186, 76, 34}, {122, 102, 62}, {168, 98, 28}, {232, 74, 48}})
        hangLantern(canvas, hook, hook.z);
    return {{"plains/places/great_tree", cropped(canvas)}};
}

}  // namespace art
