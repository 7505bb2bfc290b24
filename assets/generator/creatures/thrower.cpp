// The thrower: a hooded imp of bone, which lobs firepots.
#include "creatures/effects.hpp"
#include "creatures/firepot.hpp"
#include "creatures/parts.hpp"
#include "creatures/subjects.hpp"
#include "kit/ink.hpp"
#include "kit/random.hpp"

namespace art {
namespace {

using namespace creatures;

constexpr Area cell{-52, -103, 52, 1};

constexpr Material robe{
    {0x18081e, 0x3a0c38, 0x64124c, 0x961c5c, 0xc83068, 0xec5c7c, 0xff9c9c}, rgb(0x6890b8), 0};

// clang-format off
const std::vector<std::string_view> grinning{
    "..234554... ..23455... .234565..",
    ".23456665.. .2345665.. 20056500.",
    "2300056500. 230056500. 2oO050O0.",
    "230oO050O0. 23oO050O0. 2340465o.",
    "2340o4650o. .3404650o. .2345114.",
    ".345551154. .23455114. .10W0W0W.",
    ".123455554. .10W0W0W0. ..2w0w0..",
    "..10W0W0W0. ..20w0w0.. ...2343..",
    "..120w0w0w. ..23444...",
    "...234444.. ....23....",
    ".....233..."};

const std::vector<std::string_view> cackling{
    "..234554... ..23455... .234565..",
    ".23456665.. .2345665.. 20056500.",
    "2300056500. 230056500. 2oO050O0.",
    "230oO050O0. 23oO050O0. 2340465o.",
    "2340o4650o. .3404650o. .2345114.",
    ".345551154. .23455114. .10W0W0W.",
    ".123455554. .10W0W0W0. ..0rrr0..",
    "..10W0W0W0. ..0rrrr0.. ..20RR0..",
    "..10rrrr0.. ..20RRr0.. ..23w0w..",
    "..20rRRr0.. ..23w0w0.. ...233...",
    "..230w0w0.. ...2344...",
    "...234444..",
    ".....233..."};
// clang-format on

struct Pose {
    Vec hip;
    double lean = 0;
    double tilt = 0;  ///< The head's.
    Vec nearHand;
    Vec farHand;
    double flame = 0;  ///< The size of the pot's flame; 0 with no pot in the hand.
    double phase = 0;
    double gust = 0;  ///< Degrees by which the robe swings forward.
    bool cackles = false;
    Eyes eyes = Eyes::Open;
};

/// Thin, with a knuckle at each end.
void addLongBone(Figure& figure, Vec from, Vec to, double tone) {
    figure.part(ivory, 1, tone + 0.6);
    figure.cone(from, to, 1.2, 1);
    figure.ball(from, 1.9);
    figure.ball(to, 1.6);
}

void addLeg(Figure& figure, Vec hip, double x, double side) {
    const Vec ball{x, 2.4, side * 3};
    const Vec hock = ball + Vec{-3, 6};
    const Vec knee = kneeBetween(hip + Vec{0, 0, side * 3}, hock, 11, 11);
    addLongBone(figure, knee, hock, toneOfSide(side));
    addLongBone(figure, hock, ball, toneOfSide(side));
    addThorn(figure, ball, 7, 1.4, 20, -35);
    addThorn(figure, ball, 4, 1.1, 175, 205);
}

void addArm(Figure& figure, Vec shoulder, Vec hand, double side) {
    hand.z = side * 9;
    const Vec elbow = elbowBetween(shoulder, hand, 12, 12);
    const Frame upper = bone(shoulder, elbow);
    addLongBone(figure, elbow, hand, toneOfSide(side));
    const double reach = headingOf(hand - elbow);
    figure.use(ivory, 1.7);
    for (const double finger : {-48.0, 0.0, 52.0})
        addThorn(figure, hand, 6.5, 0.8, reach + finger * 1.3, reach + finger * 0.1);
    figure.part(robe, 0, toneOfSide(side) + 0.2);
    figure.cone(shoulder, upper(9, 0), 3, 3.4);
    for (const double x : {4.0, 7.0, 10.0})
        figure.muscle().cone(upper(x, 0), upper(x, 0) + Vec{-1.5, -2 - x * 0.6}, 2.2, 0.4);
}

void addRobe(Figure& figure, const Frame& hips, const Frame& chest, const Pose& pose) {
    figure.part(robe, 2);
    figure.egg(chest.at(-1.5, 0), {7, 8.5, 6});
    figure.cone(hips(0, 1), chest(0, -4), 4.4, 4.6);
    figure.use(robe);
    for (int i = 0; i < 7; ++i) {
        const double across = i / 3.0 - 1;
        const double hang = 268 + 24 * across + pose.gust;
        const double size = 19 - 4 * across + 5 * hash(i, 0, 12) - (i % 2 == 0 ? 0 : 4);
        figure.muscle().tube(trail(hips(3.4 * across, 3, 4 - 3 * across * across), size,
                                   {hang, hang - 12, 7, pose.phase + i * 0.1}),
                             {2, 2.5, 2.3, 0.5}, 5);
    }
    figure.use(gloom);
    figure.egg(chest.at(3, -1, 3), {3.6, 5.6, 3.4});
    for (const double y : {2.0, -0.5, -3.0})
        figure.pencil(chest(1, y + 0.6), chest(6, y - 0.6), ivory, 5);  // Ribs.
    figure.part(gold, 0, -0.3);
    figure.egg(hips.at(0, 3.5).pitched(-8), {5.8, 1.2, 9});
    figure.tube(trail(hips(2, 3, 8), 10, {275 + pose.gust, 270, 9, pose.phase}), {0.7, 0.7, 1.2}, 4);
}

void addTail(Figure& figure, const Frame& hips, double phase) {
    const std::vector<Vec> tail = trail(hips(-6, -6, -3), 27, {215, 95, 14, phase}, 8);
    figure.part(ivory, 0, 0.2);
    for (int i = 0; i < 8; ++i)
        figure.muscle().cone(clampedAt(tail, i + 1), clampedAt(tail, i), 1.6 - 0.06 * i, 0.7);
    figure.cone(tail[8], bone(tail[7], tail[8])(10, 0), 2.2, 0.3);
}

void addHead(Figure& figure, const Frame& head, const Pose& pose, const Drawing& face) {
    figure.part(robe, 2, 0.3);
    figure.egg(head, {8.6, 9, 7});
    figure.tube({head(0, 5), head(5, 6.5, 2), head(10.5, 4, 2)}, {4, 3, 0.8}, 4);  // The peak.
    figure.tube(trail(head(-4, 3), 17, {160 + pose.tilt, 255, 12, pose.phase}), {5, 2.6, 0.5}, 6);
    figure.egg(head.at(-2, -8), {8, 3.4, 8});
    figure.hollow(head.at(4.6, -1.6, 6), {6.6, 6.8, 7}, gloom);
    figure.shade(head(-5, 3), head(-4, -5), -1);
    figure.part(ivory, 0);
    figure.stamp(head.at(-1, 3, 8), face);
    for (const double side : {1.0, -1.0}) {
        const Frame root = head.at(side > 0 ? -2 : 4, 6, side * 5);
        figure.part(ivory, 0, toneOfSide(side) + 0.3);
        figure.horn({root(0, 0), root(-2.5 * side, 4), root(-2.5 * side, 8), root(0.5 * side, 12)},
                    {2.2, 1.8, 1.1, 0.3}, 3);
    }
}

Frame chestOf(const Pose& pose) { return Frame{pose.hip}.pitched(-pose.lean).at(0, 13); }

Frame headOf(const Pose& pose, const Band& band) {
    return Frame{band.snap(chestOf(pose)(3, 12, 2))}.pitched(pose.tilt);
}

Figure bonesOf(const Pose& pose) {
    Figure figure;
    addLeg(figure, pose.hip, -8, 1);
    addLeg(figure, pose.hip, 10, -1);
    addTail(figure, {pose.hip}, pose.phase);
    addArm(figure, chestOf(pose)(-2, 3, 7), pose.nearHand, 1);
    addArm(figure, chestOf(pose)(2, 4, -6), pose.farHand, -1);
    return figure;
}

Canvas paintPose(const Band& band, const Pose& pose) {
    const Drawing face = faceOf(pose.cackles ? cackling : grinning, pose.eyes);
    const Frame pot{band.snap(pose.nearHand + Vec{0, 7, 7})};
    Figure figure = bonesOf(pose);
    addRobe(figure, {pose.hip}, chestOf(pose), pose);
    addHead(figure, headOf(pose, band), pose, face);
    if (pose.flame > 0) addFirepot(figure, pot);
    Canvas canvas = inked(figure, cell, {.grounded = true, .band = band});
    if (pose.flame > 0) {
        Path flame =
            tongueOf(pot(0, firepotMouth + 1.5 + pose.flame), 1.6 + 1.8 * pose.flame, 6 * pose.flame);
        for (Knot& blob : flame) blob = blob * band.scale;
        paintFire(canvas, {flame, pose.phase, 1.1});
    }
    return canvas;
}

/// The bones fly apart, and the empty robe sinks with the skull on top.
Canvas paintDeath(const Band& band, const Pose& struck, double age) {
    const Drawing face = faceOf(age < 1 ? cackling : grinning, Eyes::Dead);
    const double fall = age * age;
    Pose pose = struck;
    pose.hip = mix(struck.hip, {-8, 7}, std::min(1.0, fall * 1.4));
    pose.lean = mix(struck.lean, 96, fall);
    pose.tilt = mix(struck.tilt, 0, age);
    pose.gust = -72 * age;
    Figure figure = collapsed(bonesOf(struck), {.burst = 16}, age);
    addRobe(figure, {pose.hip}, chestOf(pose), pose);
    addHead(figure, Frame{headOf(pose, band).origin + Vec{0, 7 * fall}}.pitched(pose.tilt), pose, face);
    Canvas canvas = inked(figure, cell, {.grounded = true, .band = band});
    paintSpecks(canvas, Vec{0, 40} * band.scale, 26 * band.scale, age + 0.1, ivory.ramp);
    return canvas;
}

// A row is: hip, lean, tilt, near hand, far hand, flame, phase, gust, open jaws, eyes.
// clang-format off
const std::vector<Pose> keyed{
    // The arm goes up and back, and the pot flares.
    {{-2, 26}, 6,   0,   {-14, 36}, {18, 38}, 1.4, 0,    0,   false, Eyes::Blazing},
    {{-3, 26}, -8,  0,   {-25, 50}, {19, 46}, 2,   0.25, 6,   true,  Eyes::Blazing},
    {{-4, 25}, -18, 12,  {-28, 56}, {17, 50}, 2.6, 0.5,  10,  true,  Eyes::Blazing},
    {{-4, 25}, -20, 12,  {-30, 55}, {16, 51}, 2.8, 0.75, 8,   true,  Eyes::Blazing},
    // The throw.
    {{2, 27},  18,  0,   {31, 47},  {-10, 32}, 0,  0,    -18, true},
    {{4, 25},  38,  0,   {35, 36},  {-10, 36}, 0,  0.2,  -22, true},
    {{3, 24},  40,  0,   {25, 18},  {-8, 34},  0,  0.4,  -6,  true},
    {{0, 25},  24,  0,   {6, 22},   {14, 28},  0,  0.6,  6},
    // Hurt.
    {{-3, 26}, -26, 30,  {8, 46},   {14, 52},  0,  0.1,  22,  true,  Eyes::Dead},
    {{-3, 25}, -8,  12,  {8, 32},   {17, 40},  0,  0.4,  10,  true}};
// clang-format on

std::vector<Canvas> paintFrames(const Band& band) {
    std::vector<Canvas> frames;
    for (const double t : phases(6))
        frames.push_back(
            paintPose(band, {{-1, 25.6 + 0.7 * wave(t)}, 16, 0, {25, 25 + wave(t - 0.2)}, {-13, 27}, 1, t}));
    for (const Pose& pose : keyed) frames.push_back(paintPose(band, pose));
    for (const double age : ages(6)) frames.push_back(paintDeath(band, keyed[keyed.size() - 2], age));
    return frames;
}

}  // namespace

Pictures paintThrower() { return sheetsInBands("creatures/thrower", paintFrames); }

}  // namespace art
