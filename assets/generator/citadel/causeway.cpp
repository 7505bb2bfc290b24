// The causeway: its paving, the broken parapet behind it, and the kerb and railings in front.
#include "citadel/setting.hpp"
#include "citadel/subjects.hpp"
#include "citadel/works.hpp"
#include "kit/ironwork.hpp"

namespace art::citadel {
namespace {

using namespace building;

constexpr Ramp wetStone{0x0c141a, 0x162229, 0x203038, 0x2c4046, 0x3a5254, 0x4e6a68, 0x6e9086, 0x9cc0a8};

/// The row on which each course of flags begins. They deepen as they come nearer.
const std::vector<int> courses{farEdgeY, 287, 291, 296, 303, 311, 320, nearEdgeY + 1};

/// `x` is in the world's pixels, whatever the row.
double pavingTone(double x, int y) {
    constexpr Noise noise{22, 8192};
    constexpr double flagWidth = 46;
    const int course = static_cast<int>(std::ranges::upper_bound(courses, y) - courses.begin()) - 1;
    const int down = y - clampedAt(courses, course);
    const double along = x / flagWidth + course * 0.5 + 0.3 * noise(x, course * 9, {70});
    const double across = (along - std::floor(along)) * flagWidth;
    const double light = 0.9 - std::abs(y - floorY + 3) * 0.06;

    const double puddle = noise.fractal(x, y, {90, 9, 1}, 3) - 0.36;
    if (puddle > 0) return 4.2 + light + std::min(puddle * 5, 1.0) + 0.9 * noise(x, y, {16, 1, 2});
    if (down == 0 || across < 2) return 0.6 + light;
    const double crack = std::abs(noise.fractal(x, y, {26, 9, 3}, 2)) < 0.03 ? noise(x, y, {60, 12, 4}) : 0;
    const double lip = down == 1 || across < 4 ? 0.8 + 0.6 * noise(x, y, {9, 3, 5}) : 0;
    return 2 + light + lip + 1.1 * hash(floorInt(along), course, 23) +
           0.6 * noise.fractal(x, y, {12, 2, 6}, 2) - (crack > 0.2 ? 1.6 : 0) - (puddle > -0.06 ? 0.8 : 0);
}

/// Each row is scaled about the first screen's middle by its own parallax, so that line scroll keeps the
/// joints pointing at the horizon. Rows of different scales share no period, so it spans the whole level.
Canvas paintPaving() {
    constexpr double middle = viewWidth / 2.0;
    Canvas canvas(
        {0, farEdgeY, viewWidth + roundInt(parallaxAt(nearEdgeY) * (levelWidth - viewWidth)), nearEdgeY + 1});
    for (const auto [x, y] : canvas.area())
        canvas.set(x, y, wetStone(pavingTone(middle + (x - middle) / parallaxAt(y), y)));
    return canvas;
}

/// Lengths of pierced wall that crumble away from their posts.
Canvas paintParapet(Random& random) {
    constexpr int top = farEdgeY - 24;
    Relief stone({0, 200, 1900, farEdgeY + 2});
    for (const Vec post :
         {Vec{60, 70, 150}, {470, 30, 90}, {640, 60, 20}, {1010, 120, 110}, {1420, 20, 60}, {1640, 90, 40}}) {
        const Area wall{floorInt(post.x - post.y), top, floorInt(post.x + post.z), farEdgeY + 2};
        for (const auto [x, y] : wall) {
            const int block = floorInt((x + y / 5 % 2 * 4) / 8.0);
            const double fallen = 26 - 0.6 * std::min(block * 8 - wall.left, wall.right - block * 8);
            if (y - y % 5 - top < std::max(fallen, -7.0) + 11 * hash(block, 0, 24)) continue;
            const bool pierced = y < farEdgeY - 4 && Arch{6, top + 13, 3, 3}.outside(wrap(x, 12), y) < 0;
            if (!pierced) stone.put(x, y, {0, brickTone(x, y, 5) - 0.2});
        }
        sculptButtress(stone, {post.x, random(218, 230), 2}, 6, 5);
    }
    return croppedRows(lightBuilding(stone, paletteAt(0.06)));
}

Canvas paintKerb(Random& random) {
    Relief stone({0, nearEdgeY - 8, 1300, viewHeight});
    for (const auto [x, y] : Area{0, nearEdgeY, 1300, viewHeight}) stone.put(x, y, {-4, -3});
    layCourses(stone, random, {0, nearEdgeY + 7, 1300, viewHeight}, 0, 13, -1);
    for (int x = 0; x < 1300; x += 52)
        sculptBlock(stone, random, {{1.0 * x, nearEdgeY - random(2, 4), 4}, {52, 11}, 1.2, -0.9});
    return croppedRows(lightBuilding(stone, paletteAt(0)));
}

/// Posts with chains slung between them, and runs of bent spears. All of it stays below the hero's feet.
Canvas paintRailings(Random& random) {
    Relief rail({0, floorY + 6, 2600, viewHeight});
    for (const Vec run : {Vec{80, 3}, {900, 1}, {1560, 2}, {2280, 1}}) {
        for (int i = 0; i <= run.y; ++i) {
            const double x = run.x + i * 130;
            sculptButtress(rail, {x, floorY + 6, 4}, 7, 8);
            if (i < run.y) sculptChain(rail, {x + 4, 330, 2}, {x + 126, 330, 2}, random(10, 22), 13, 0.9);
        }
    }
    for (const Vec run : {Vec{600, 780}, {1180, 1270}, {1960, 2130}}) {
        sculptRod(rail, {{run.x - 8, 346, 1.6, 2}, {run.y, 343, 1.6, 2}, {run.y + 16, 356, 1.6, 2}}, 0.4,
                  iron);
        for (double x = run.x; x < run.y; x += 15) {
            const double lean = random.chance(0.35) ? random(-14, 14) : 0;
            if (random.chance(0.85))
                sculptSpear(rail, {x, viewHeight}, {x + lean, random(311, 317) + std::abs(lean)}, 1.7, 0.2);
        }
    }
    Canvas canvas = lightBuilding(rail, paletteAt(0));
    canvas.outline(blackIron(0), Canvas::Corners::Round);
    return canvas;
}

}  // namespace

Pictures paintCauseway() {
    Random random(120);
    return {{"citadel/paving", paintPaving()},
            {"citadel/parapet", paintParapet(random)},
            {"citadel/kerb", paintKerb(random)},
            {"citadel/railings", paintRailings(random)}};
}

}  // namespace art::citadel
