// What was built in the caverns: two doorways, the waymarker and the key's shrine. Each stands on (0, 0).
#include "caverns/roots.hpp"
#include "caverns/setting.hpp"
#include "caverns/stone.hpp"
#include "caverns/subjects.hpp"
#include "kit/building.hpp"
#include "kit/masonry.hpp"
#include "plains/wood.hpp"

namespace art::caverns {
namespace {

constexpr Area area{-160, -290, 160, 0};

/// 64 by 100.
constexpr building::Arch doorway{.springing = -68, .half = 32};

constexpr Ramp goldGlow{0x241830, 0x48283c, 0x74404c, 0xa8605c, 0xd88c6c, 0xf4b884, 0xffdca4, 0xfff8dc};

/// How far a pixel is inside the doorway.
double inDoorway(int x, int y) { return -doorway.outside(x, y); }

void paintMasonry(Canvas& canvas, const Relief& stone) {
    Canvas lit(stone.area());
    for (const auto [x, y] : stone.area())
        if (stone.solid(x, y)) lit.set(x, y, rockRamp(masonryTone(stone, x, y) + 0.9));
    lit.removeOrphans();
    lit.outline(rockRamp(0), Canvas::Corners::Round);
    canvas.draw(lit);
}

void paintDoorFrame(Canvas& canvas, Random& random) {
    Relief stone(area);
    building::cutArch(stone, doorway, {.width = 15, .z = 0, .tone = -0.3, .jambs = false});
    for (int course = 0; course < 4; ++course) {
        for (const double side : {-1.0, 1.0}) {
            const double width = course % 2 == 0 ? 16 : 22;
            const double left = side * (doorway.half + width / 2) - width / 2;
            sculptBlock(stone, random, {{left, doorway.springing + course * 17}, {width, 17}});
        }
    }
    paintMasonry(canvas, stone);
}

/// Steps that climb toward the dusk.
void paintStairs(Canvas& canvas) {
    for (const auto [x, y] : area) {
        const double inside = inDoorway(x, y);
        if (inside < -1) continue;
        const double step = std::pow(-y / 9.0, 1.25);
        const double tread = step - std::floor(step) > 0.7 ? 1 : -0.5;
        const double light = y > -56 ? 0.4 + step * 0.33 + tread : 5.2 + interlace(y, 1);
        canvas.set(x, y, goldGlow(light * smoothstep(-6, 14 - y * 0.12, inside)));
    }
}

Canvas entrance() {
    Random random(71);
    Canvas canvas(area);
    plains::paintWood(canvas, random, barkRamp,
                      {{{{-54, 0, 17}, {-58, -70, 15}, {-34, -140, 19}, {-10, -210, 24}, {-20, -290, 32}},
                        {{84, 4, 7}, {62, -30, 11}, {58, -90, 13}, {26, -150, 16}, {4, -220, 18}},
                        {{0, -20, 36, -40}, {0, -100, 38, -34}, {-6, -190, 26, -20}},
                        {{128, 4, 3}, {104, -50, 5}, {96, -140, 7}, {50, -210, 10}, {20, -290, 14}},
                        {{-112, 4, 3}, {-96, -80, 5}, {-88, -170, 7}, {-40, -260, 12}}},
                       {}});
    paintStairs(canvas);
    paintDoorFrame(canvas, random);
    for (const double x : {-36, 30}) paintIvy(canvas, random, limeGlow, {x, -112}, 14);
    return croppedAboutCentre(canvas);
}

/// Planks and iron straps, with light in the keyhole and between the leaves.
Colour doorColour(int x, int y) {
    constexpr Noise noise{72};
    const bool keyhole =
        length(centreOf(x, y) - Vec{0, -50}) < 3.2 || (std::abs(x + 0.5) < 2 && y > -50 && y < -41);
    if (keyhole) return goldGlow(7);
    const double plate = length(centreOf(x, y) - Vec{0, -47});
    if (plate < 11) return goldGlow(plate > 10 ? 0 : 3.6 - (x + y + 47) * 0.12 + (plate > 8 ? 1 : 0));
    if (x == 0 || y == -1) return goldGlow(5);
    const double shade = 2 * smoothstep(7, 0, inDoorway(x, y));
    const int strap = wrap(y + 24, 52);
    if (strap < 6) return rockRamp((strap == 2 && wrap(x, 8) == 4 ? 7 : 4.6 - strap * 0.7) - shade);
    return barkRamp(wrap(x, 8) == 7 ? 1 : 3.8 + noise(x, y, {2, 14}) - shade);
}

Canvas exitDoor() {
    Random random(73);
    Relief rock(area);
    for (int i = 0; i <= 16; ++i) {
        const Vec out = heading(180 + i * 11.25);
        const Vec centre{out.x * random(52, 70), out.y * random(104, 124), random(0, 6)};
        sculptCrag(rock, random.seed(), centre, {24, 24});
    }
    Canvas canvas = litStone(rock, rockRamp, -0.6);
    for (const auto [x, y] : area)
        if (inDoorway(x, y) > -1) canvas.set(x, y, doorColour(x, y));
    paintDoorFrame(canvas, random);
    return croppedAboutCentre(canvas);
}

void paintFlame(Canvas& canvas, Vec foot, double height) {
    for (const auto [x, y] : areaAround(foot, {height, height})) {
        const double t = (foot.y - y) / height;
        if (t <= 0 || t >= 1) continue;
        const double half = height * 0.3 * std::sin(pi * std::pow(t, 0.6));
        const double out = std::abs(x + 0.5 - foot.x - 1.5 * t * wave(t)) / half;
        if (out < 1) canvas.set(x, y, goldGlow(8 - 2.6 * out - 2.4 * t));
    }
}

/// A stone lantern with a pointed cap.
Canvas waymarker() {
    Relief stone(area);
    sculptTurned(stone, {{0, 0, 17}, {0, -5, 15}, {0, -9, 8}, {0, -26, 6}, {0, -32, 9}, {0, -37, 14}}, 5, 0);
    sculptTurned(stone, {{0, -57, 18}, {0, -61, 13}, {0, -67, 6}, {0, -72, 3}, {0, -80, 1}}, 0, 0);
    for (const double x : {-10, 10}) sculptTurned(stone, {{x, -37, 2.4}, {x, -57, 2.4}}, 0, 0.8);
    Canvas canvas(area);
    for (const auto [x, y] : Area{-10, -57, 10, -37})
        canvas.set(x, y, goldGlow(3.6 - 0.2 * length(centreOf(x, y) - Vec{0, -44})));
    paintFlame(canvas, {0, -37}, 18);
    paintMasonry(canvas, stone);
    return croppedAboutCentre(canvas);
}

/// A dark, rayed niche for the key to shine in, between two burning columns.
Canvas keyShrine() {
    Random random(74);
    Canvas canvas(area);
    for (const auto [x, y] : area) {
        if (inDoorway(x, y) < -1) continue;
        const Vec p = centreOf(x, y) - Vec{0, -44};
        const double ray = length(p) > 22 && std::sin(std::atan2(p.y, p.x) * 14) > 0.3 ? 0.9 : 0;
        const double ring = std::abs(length(p) - 21) < 1 ? 3 : 0;
        canvas.set(x, y, cyanGlow((1.2 + ray + ring) * smoothstep(-3, 8, inDoorway(x, y))));
    }
    paintDoorFrame(canvas, random);
    Relief stone(area);
    for (const double x : {-76, 76}) {
        sculptTurned(stone, {{x, 0, 15}, {x, -8, 13}, {x, -13, 9}, {x, -50, 8}, {x, -84, 7}}, 5, 0);
        sculptTurned(stone, {{x, -84, 7, 2}, {x, -88, 8, 2}, {x, -93, 13, 2}, {x, -97, 14, 2}}, 0, 0);
        paintFlame(canvas, {x, -94}, 30);
    }
    paintMasonry(canvas, stone);
    for (const double x : {-34, 26}) paintIvy(canvas, random, cyanGlow, {x, -120}, 12);
    return croppedAboutCentre(canvas);
}

}  // namespace

Pictures paintShrines() {
    return {{"caverns/entrance", entrance()},
            {"caverns/exit", exitDoor()},
            {"caverns/waymarker", waymarker()},
            {"caverns/key_shrine", keyShrine()}};
}

}  // namespace art::caverns
