// The wyvern: it hovers, rears with its wings spread, and swoops. It is posed about the middle of its chest.
#include "creatures/effects.hpp"
#include "creatures/parts.hpp"
#include "creatures/subjects.hpp"
#include "kit/ink.hpp"

namespace art {
namespace {

using namespace creatures;

constexpr Area cell{-64, -76, 56, 44};

/// Above the origin, which is at the bottom of the body.
constexpr double chestHeight = 11;

constexpr Material scales{
    {0x0a0c18, 0x182830, 0x2c4c40, 0x4c784c, 0x7ca45c, 0xb4d078, 0xeef4b0}, rgb(0x68c0c8), 0.3};

// clang-format off
const std::vector<std::string_view> shrieking{
    "...34455............ ..34455........... ..34554........",
    "..234556654......... .234556654........ .2000346554....",
    ".23400034565544..... .240003456554..... .23oOO1344565..",
    ".2343oOO123445565... .233oOO12344565... .1231122222345.",
    ".12343112222223345.. .1233112222223345. .12200W0W0W023.",
    ".12332000W0W0W0123.. .123200W0W0W0123.. ..120rR.....w..",
    "..1220rrR.......w2.. ..120rrR......w2.. ..1120rR.......",
    "..11230rRR......w... ..1120rRR.....w... ....120W0W.....",
    "...11230rR.......... ....120W0W........ ......12333....",
    ".....1230W0W........ ......12334W......",
    ".......123334W...... ........1122......",
    "..........1122......"};

const std::vector<std::string_view> watching{
    "...34455............ ..34455........... ..34554........",
    "..234556654......... .234556654........ .2000346554....",
    ".23400034565544..... .240003456554..... .23oOO1344565..",
    ".2343oOO123445565... .233oOO12344565... .1231122222345.",
    ".12343112222223345.. .1233112222223345. .12200W0W0W023.",
    ".12332000W0W0W0023.. .123200W0W0W0123.. ..1233333220w..",
    "..12234443333330w2.. ..122344333330w2..",
    "...111222222211.w... ...1112222211.w..."};
// clang-format on

struct Wings {
    double inner = 0;  ///< Degrees rolled down from upright. Near 90 a wing is edge-on, and vanishes.
    double outer = 0;
    double spread = 1;
    double sweep = 0;  ///< Degrees back.
    double splay = 0;  ///< Degrees by which the far wing leads the near one.
};

struct Pose {
    Vec shift;
    double pitch = 0;
    Wings wings;
    Vec head;  ///< From the chest, in the body's frame.
    double tilt = 0;
    double legs = 0;  ///< The thighs' heading.
    Sway tail;
    bool shrieks = true;
    Eyes eyes = Eyes::Open;
};

void addWing(Figure& figure, const Frame& body, const Wings& wings, double side) {
    const double lead = side > 0 ? 0 : 4;
    const Frame root = body.at(2 + lead, 2.5, side * 3).pitched(wings.sweep - (side > 0 ? 0 : wings.splay));
    const Frame inner = root.rolled(side * wings.inner);
    const Vec elbow = inner(-4, 10 * wings.spread);
    const Vec wrist = inner(5 + lead, 21 * wings.spread);
    const Frame outer =
        Frame{wrist, root.x, root.y, root.z}.rolled(side * wings.outer).pitched((1 - wings.spread) * 70);
    const std::array tips{outer(-8, 29), outer(-26, 18), outer(-32, 0), body(-14, 1, side * 2)};
    figure.part(membrane, 0, side > 0 ? 0.3 : -0.8);
    for (std::size_t i = 0; i < 3; ++i) addWebbing(figure, wrist, tips[i], tips[i + 1], 0.27);
    figure.facet(wrist, tips[3], inner.origin).lighter(-0.6);
    figure.use(scales, 1.3);
    figure.cone(inner.origin, elbow, 2.8, 1.6);
    figure.cone(elbow, wrist, 1.8, 1.2);
    figure.tube({wrist, mix(wrist, tips[0], 0.5) + outer.x * 2.4, tips[0]}, {1.5, 1, 0.4}, 4);
    for (const Vec tip : {tips[1], tips[2]}) {
        figure.cone(wrist, mix(wrist, tip, 1.06), 0.8, 0.35);
        figure.pencil(wrist, tip, scales, side > 0 ? 2 : 1);
    }
    figure.use(ivory, 1.6);
    figure.tube({wrist, outer(3, 2), outer(5.5, 1)}, {1.1, 0.3}, 3);
}

void addLeg(Figure& figure, const Frame& body, double thigh, double side) {
    const Vec hip = body(-9 - side, -1, side * 3);
    const Vec knee = hip + heading(thigh) * 8;
    const Vec heel = knee + heading(thigh * 0.8 - 70) * 7;
    const Vec foot = heel + heading(thigh) * 4;
    figure.part(scales, 1, toneOfSide(side));
    figure.cone(hip, knee, 3.3, 1.5);
    figure.cone(knee, heel, 1.4, 0.9);
    figure.cone(heel, foot, 0.9, 1.2);
    figure.use(ivory, 1.6);
    addThorn(figure, foot, 6, 0.9, thigh + 65, thigh - 30);
    addThorn(figure, foot, 4.5, 0.8, thigh - 95, thigh - 5);
}

void addTrunk(Figure& figure, const Frame& body, const Frame& head, const Sway& sway) {
    figure.part(scales, 1.6, 0.3);
    figure.muscle().egg(body.at(1, -1), {9, 6.6, 5});
    figure.muscle().egg(body.at(4, -3, 2), {5, 4.4, 3.4}).lighter(0.6);
    figure.plain().cone(body(-3, 0), body(-13, 0), 4.2, 2.7);
    figure.tube({body(5, 1), body(12, -1), head(-5, -2, -2), head(0, 0, -2)}, {4, 2.7, 2.8}, 6);
    const std::vector<Vec> tail = trail(body(-13, 0), 30, sway, 8);
    figure.tube(tail, {2.6, 1.3, 0.7}, 12);
    for (int i = 0; i < 3; ++i) figure.shade(body(-1 - 2.5 * i, -1), body(-2.5 * i, -5 + i), -1);  // Ribs.
    const Frame barb = bone(tail[7], tail[8]).at(3.5, 0);
    figure.use(membrane);
    figure.tube({barb(-3, 0), barb(1, 1), barb(9, 3)}, {0.8, 1.6, 0.25}, 4);
    figure.tube({barb(-3, 0), barb(1, -1), barb(4, -3)}, {0.8, 1.6, 0.25}, 4);
    for (const double u : {0.1, 0.25, 0.4})
        figure.cone(curveAt(tail, u), curveAt(tail, u) - body.x * 3.5 + body.y * 4, 1.3, 0.3).lighter(0.6);
}

Canvas paintPose(const Band& band, const Pose& pose) {
    const Frame body = Frame{band.snap(pose.shift + Vec{0, chestHeight})}.pitched(pose.pitch).rolled(8);
    const Frame head = Frame{band.snap(body(pose.head.x, pose.head.y, 2))}.pitched(pose.tilt);
    const Drawing face = faceOf(pose.shrieks ? shrieking : watching, pose.eyes);
    Figure figure;
    addTrunk(figure, body, head, pose.tail);
    figure.part(scales, 0);
    figure.stamp(head.at(-4, 4, 4), face);
    figure.part(ivory, 0);
    figure.horn({head(-0.5, 3, 5), head(-5, 5, 5), head(-9, 9.5, 5)}, {1.6, 1.2, 0.3}, 2);
    for (const double side : {1.0, -1.0}) {
        addLeg(figure, body, pose.legs, side);
        addWing(figure, body, pose.wings, side);
    }
    Canvas canvas = inked(figure, cell, {.band = band});
    if (pose.eyes == Eyes::Blazing)
        paintGlint(canvas, head(2.5, 0.5) * band.scale, (6 + 2 * wave(pose.tail.phase)) * band.scale,
                   ember.ramp);
    return canvas;
}

Pose hoverAt(double t) {
    return {{0, -2 * wave(t + 0.2)},
            16,
            {loopAt<double>({6, 42, 118, 146, 146, 116, 42, 14}, t),
             loopAt<double>({0, 26, 108, 148, 164, 140, 56, 20}, t),
             loopAt<double>({1, 1, 1, 1, 0.9, 0.76, 0.76, 0.9}, t)},
            {22, 3 + wave(t + 0.3)},
            0,
            -68 + 10 * wave(t),
            {214, 170, 26, t, 0.9},
            false};
}

/// Nothing hangs below the body, so that it plainly clears a crouch.
Pose glideAt(double t) {
    return {{},
            -4,
            {46 + 4 * wave(t), 54 + 6 * wave(t - 0.2), 0.82, 30, 10},
            {24, 0},
            0,
            -148,
            {180, 178, 12, t, 1}};
}

// A row is: shift, pitch, wings, head, tilt, legs, tail, open jaws, eyes.
// clang-format off
const std::vector<Pose> keyed{
    // It rears, with a wing to each side and its talons out.
    {{-2, 1}, 36,  {20, 10, 0.9, -12, 26}, {21, 0},  0,   -40, {236, 190, 20, 0},    true, Eyes::Blazing},
    {{-4, 3}, 58,  {6, 0, 1.05, -22, 66},  {20, -3}, 0,   -6,  {258, 150, 16, 0.25}, true, Eyes::Blazing},
    {{-5, 4}, 64,  {2, 0, 1.1, -24, 82},   {20, -4}, 0,   4,   {262, 140, 16, 0.75}, true, Eyes::Blazing},
    {{-5, 4}, 62,  {10, 14, 1.1, -19, 88}, {20, -5}, 0,   8,   {262, 134, 16, 0.25}, true, Eyes::Blazing},
    // Hurt.
    {{-4, 1}, 44,  {30, 50, 0.7, -44, 20}, {17, 7},  45,  -10, {250, 290, 20, 0.2},  true, Eyes::Dead},
    {{-2, 0}, 28,  {40, 40, 0.8, -20, 10}, {20, 5},  18,  -40, {230, 230, 20, 0.5}},
    // It goes over backward and crumples.
    {{-2, 2}, 66,  {20, 30, 0.9, -40, 40}, {19, 5},  70,  10,  {260, 310, 20, 0},    true, Eyes::Dead},
    {{-2, 2}, 104, {30, 44, 0.7, -40, 24}, {19, 4},  120, 50,  {290, 370, 20, 0.2},  true, Eyes::Dead},
    {{0, 0},  146, {140, 150, 0.7, 10, 20}, {21, -2}, 155, 90, {330, 420, 20, 0.4},  true, Eyes::Dead},
    {{0, -3}, 176, {140, 130, 0.6, 24, 16}, {22, -2}, 180, 100, {360, 420, 20, 0.6}, true, Eyes::Dead},
    {{0, -4}, 182, {130, 124, 0.5, 36, 12}, {22, 1}, 180, 110, {362, 372, 14, 0.8},  false, Eyes::Dead}};
// clang-format on

std::vector<Canvas> paintFrames(const Band& band) {
    std::vector<Canvas> frames;
    for (const double t : phases(8)) frames.push_back(paintPose(band, hoverAt(t)));
    for (const double t : phases(4)) frames.push_back(paintPose(band, glideAt(t)));
    for (const Pose& pose : keyed) frames.push_back(paintPose(band, pose));
    return frames;
}

}  // namespace

Pictures paintWyvern() { return sheetsInBands("creatures/wyvern", paintFrames); }

}  // namespace art
