// The farthest range: a wall of buttes nearly lost in the afterglow, and a citadel in a gap.
#include "plains/mountain.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using namespace plains;

constexpr Area extent{0, 130, 1600, shoreY};
constexpr Point citadelFoot{534, 227};
constexpr MountainLight light{.ramp{0x8e629c, 0x96669e, 0x9c6aa0, 0xa670a2, 0xb678a2, 0xc682a0, 0xda92a0},
                              .duskLine = 275,
                              .mist = rgb(0x9682b6),
                              .mistTop = 216,
                              .mistFull = 254};

struct Tower {
    int offset;
    int height;
    int halfWidth;
};

/// The only straight lines in the landscape, so it reads as built even at this size.
void paintTower(Canvas& canvas, Tower tower) {
    const int x = citadelFoot.x + tower.offset;
    const int top = citadelFoot.y - tower.height;
    const int roof = tower.halfWidth * 2 + 4;
    for (int down = 0; down < tower.height + 4; ++down) {
        const int half = down < roof ? down * down * (tower.halfWidth + 2) / (roof * roof) : tower.halfWidth;
        for (int dx = -half; dx <= half; ++dx)
            canvas.set(x + dx, top + down, light.ramp(down == roof || dx > 0 ? 0 : 1));
        if (half > 0) canvas.set(x - half, top + down, light.ramp(4));
    }
    if (tower.height > 12) canvas.set(x, top + roof + 2, rgb(0xffe2ae));
}

Relief sculptRange() {
    Relief rock(extent);
    Random random(21);
    const Noise noise{2, extent.width()};
    for (double x = 0; x < extent.width(); x += random(8, 26)) {
        const double tall = smoothstep(-0.3, 0.7, noise(x, 0, {70}));
        const double terrace = 226 - 6 * std::round(tall * 4 * random(0.6, 1.1));
        const bool valley = std::abs(x - citadelFoot.x) < 40;
        const double top = valley ? 240 : terrace - 9 * std::pow(random(), 3);
        sculptButte(rock, random,
                    {.x = x, .top = top + random(-2, 2), .width = random(4, 15), .z = random(0, 8)});
        if (random.chance(0.2) && !valley) sculptFang(rock, random, {x, top - random(10, 26), 15, 3, 4});
    }
    sculptButte(rock, random, {.x = citadelFoot.x, .top = citadelFoot.y, .width = 21, .z = 6});
    erode(rock, 4, 0.7);
    return rock;
}

}  // namespace

Pictures paintRange() {
    Canvas canvas(extent);
    for (const Tower tower : {Tower{0, 33, 2},
                              {-6, 22, 1},
                              {7, 25, 1},
                              {-12, 13, 2},
                              {13, 15, 1},
                              {-3, 14, 3},
                              {5, 10, 4},
                              {-17, 7, 1},
                              {18, 7, 1}})
        paintTower(canvas, tower);
    canvas.draw(lightMountains(sculptRange(), light));
    return {{"plains/range", croppedRows(canvas)}};
}

}  // namespace art
