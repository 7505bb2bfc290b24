// The dragon's sheet: its poses, in the order that dragon.json names, and the fire and dust over them.
#include "creatures/dragon.hpp"

#include "creatures/effects.hpp"
#include "creatures/subjects.hpp"
#include "kit/ink.hpp"

namespace art {
namespace {

using namespace creatures;
using dragon::Pose;

/// Five columns and eight rows of these just fit a texture of 2048 by 2048.
constexpr Area cell{-170, -255, 214, 1};
constexpr int columns = 5;

Frame headOf(const Pose& pose) { return Frame{snapped(pose.head)}.pitched(pose.tilt).turned(10); }

Vec inSkull(const Pose& pose, Vec p) { return headOf(pose).holding({p * dragon::skullScale}).origin; }

Canvas inkedWithSkull(Figure figure, const Pose& pose) {
    figure.add(dragon::skullOf(pose.gape, pose.fire), headOf(pose), dragon::skullScale);
    return inked(figure, cell, {.grounded = true, .oneRay = true});
}

Canvas paintPose(const Pose& pose) {
    Canvas canvas = inkedWithSkull(dragon::skeletonOf(pose, 0), pose);
    if (pose.fire > 1)
        paintGlint(canvas, inSkull(pose, dragon::eyeInSkull), 12 + 3 * wave(pose.phase), ember.ramp);
    return canvas;
}

Pose idleAt(double t) {
    const double late = wave(t - 0.2);
    return {{72 + 2 * wave(t + 0.1), 170 + 3 * late},
            -16,
            19 + 5 * late,
            {26, 164 + 2 * late},
            {26, 126 + wave(t)},
            {-4, 104 + 1.5 * wave(t)},
            0.4 + 0.12 * wave(t - 0.1),
            1,
            t};
}

Pose stunnedAt(double t) {
    return {{132, 27},
            17 + 0.8 * wave(t),
            19 + 0.8 * wave(t),
            {84, 52 + wave(t)},
            {50, 82 + wave(t)},
            {12, 88 + wave(t)},
            0.04 + 0.04 * wave(t),
            0.3,
            t};
}

/// Lights circle over the skull: the sign that it can be hit.
Canvas paintStunned(double t) {
    Canvas canvas = paintPose(stunnedAt(t));
    for (const double star : phases(3)) {
        const Vec round = heading(360 * (star + t / 3));
        paintGlint(canvas, {152 + 26 * round.x, 74 + 6 * round.y}, 6.5 - 1.5 * round.y, spirit.ramp);
    }
    return canvas;
}

/// Fire fills the jaws, as far as `size` pixels along them.
Canvas paintBreath(const Pose& pose, double size) {
    Canvas canvas = paintPose(pose);
    const double way = pose.tilt - pose.gape * 0.55;
    const Frame jet = Frame{inSkull(pose, {12, -13 - pose.gape * 0.15})}.pitched(way);
    const Vec end = jet(size, 0);
    paintFire(canvas, {sampled({{jet.origin.x, jet.origin.y, 4}, {end.x, end.y, 4 + size * 0.15}}, 3),
                       pose.phase, 1.15, way});
    return canvas;
}

// A row is: head, tilt, gape, nape, throat, shoulders, wings, fire, phase, claw.
// clang-format off
const std::vector<Pose> biteWarn{
    {{50, 178},  -10, 22, {6, 172},   {12, 132},  {-8, 108},  0.6,  1.1, 0,    6},
    {{26, 186},  -2,  36, {-16, 168}, {2, 138},   {-12, 112}, 0.8,  1.1, 0.25, 24},
    {{18, 186},  -4,  44, {-24, 168}, {-2, 140},  {-14, 113}, 0.9,  1.1, 0.75, 32}};
const std::vector<Pose> bite{
    {{104, 140}, -28, 46, {56, 150},  {30, 122},  {4, 102},   0.6,  1,   0.1,  12},
    {{130, 62},  -6,  42, {84, 90},   {50, 100},  {12, 94},   0.3,  1,   0.3},
    {{132, 26},  -4,  2,  {86, 56},   {52, 84},   {14, 86},   0.1,  1,   0.5}};
const std::vector<Pose> breathWarn{
    {{76, 124},  -12, 10, {36, 146},  {18, 128},  {-6, 102},  0.4,  1.4, 0},
    {{80, 76},   -6,  12, {48, 112},  {24, 122},  {-6, 98},   0.3,  1.8, 0.25},
    {{82, 56},   0,   16, {52, 96},   {26, 116},  {-6, 96},   0.25, 2,   0.75},
    {{80, 56},   0,   19, {50, 98},   {24, 118},  {-7, 97},   0.3,  2.2, 0.25}};
const std::vector<Pose> roarWarn{
    {{66, 150},  -36, 4,  {30, 166},  {20, 128},  {-4, 100},  0.15, 1.1, 0},
    {{58, 168},  10,  6,  {20, 150},  {18, 122},  {-6, 106},  0.7,  1.1, 0.25},
    {{46, 178},  34,  10, {22, 146},  {16, 124},  {-8, 110},  1,    1.1, 0.75}};
// clang-format on

Pose breathAt(double t) {
    return {{104 + wave(t), 54}, 10, 38 + 2 * wave(t), {64, 80}, {38, 104}, {4, 95}, 0.55, 2, t};
}

Pose roarAt(double t) {
    return {{46 + 1.5 * wave(t), 180},
            50 + 2 * wave(t + 0.3),
            50 + 3 * wave(t),
            {24, 144},
            {18, 124},
            {-8, 112},
            1.05 + 0.04 * wave(t),
            1.1,
            t};
}

/// It screams, the fire bursts out of it, and the bones fall, the skull last.
void addDeath(std::vector<Canvas>& frames) {
    Pose pose = roarAt(0);
    for (const double age : ages(3)) {
        pose.fire = 2.2;
        pose.tilt = 56 - 22 * age;
        frames.push_back(inkedWithSkull(dragon::skeletonOf(pose, age * 0.8), pose));
        paintBlast(frames.back(), {-26, 76}, 52, age * 0.7);
        paintBlast(frames.back(), pose.nape, 26, age * 0.6);
    }
    pose.fire = 0;
    const Figure bones = dragon::skeletonOf(pose, 1);
    for (const double age : ages(8)) {
        const double fall = std::min(age * 8 / 7, 1.0);
        Pose skull = pose;
        skull.head = {mix(pose.head.x, 84, fall), mix(pose.head.y, 27, fall * fall)};
        skull.tilt = mix(pose.tilt, -5, fall);
        skull.gape = age < 1 ? mix(pose.gape, 10, fall) : 3;
        skull.head.z = 40 * fall;
        frames.push_back(
            inkedWithSkull(collapsed(bones, {14, 46, 150, 0.3}, std::min(age * 1.2, 1.0)), skull));
        if (age > 0.5 && age < 1)
            for (const double x : {-90.0, -10.0, 90.0})
                paintDust(frames.back(), {x, 0}, 48, (age - 0.55) * 2.6);
    }
}

}  // namespace

Pictures paintDragon() {
    std::vector<Canvas> frames;
    for (const double t : phases(6)) frames.push_back(paintPose(idleAt(t)));
    for (const Pose& pose : biteWarn) frames.push_back(paintPose(pose));
    for (const Pose& pose : bite) frames.push_back(paintPose(pose));
    paintDust(frames.back(), {160, 0}, 42, 0.5);
    for (const double t : phases(4)) frames.push_back(paintStunned(t));
    for (const Pose& pose : breathWarn) frames.push_back(paintBreath(pose, 36 * (pose.fire - 1.3)));
    for (const double t : phases(3)) frames.push_back(paintBreath(breathAt(t), 56));
    for (const Pose& pose : roarWarn) frames.push_back(paintPose(pose));
    for (const double t : phases(3)) frames.push_back(paintPose(roarAt(t)));
    addDeath(frames);
    return {{"creatures/dragon", sheetOf(frames, columns)}};
}

}  // namespace art
