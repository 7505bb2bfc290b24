// The hound: a flayed, armour-plated beast that charges along the ground.
#include "creatures/effects.hpp"
#include "creatures/parts.hpp"
#include "creatures/subjects.hpp"
#include "kit/ink.hpp"

namespace art {
namespace {

using namespace creatures;

constexpr Area cell{-60, -71, 60, 1};
constexpr int runFrames = 8;

/// Pixels by which a planted paw moves back each frame. hound.json gives the game the same number.
constexpr double stride = 12;

constexpr Material flesh{
    {0x16081a, 0x3c1028, 0x68182e, 0x9c2834, 0xcc4a3e, 0xec7c58, 0xffb888}, rgb(0x5f8894), 0.2};

// clang-format off
const std::vector<std::string_view> snapping{
    "dd....................... dd.................... dd.................",
    ".cdd..dd................. .cdd.dd............... .cdd.dd............",
    "..bcddacdd............... ..bcdacddd............ .1bcdacddd.....W...",
    "..1abbcabcddd............ .12abbabbccdd.....W... .2320aabbbcd..wW...",
    ".123aabbabbccdd......W... .23420aaaabbcd...wW... 124540oOO0abcdcwd..",
    ".234320aaaabbbcd....wW... 1245430oOO0aabcddcwd.. 12354210o013aabbcd.",
    "12345430oOO0aaabcddcwwd.. 123454210o0013aabbbcd. 1234332334555432ab.",
    "1234554210o00123aabbbccd. 123443323345554432abb. 12232100122332210..",
    "12344443323345555432aabb. 12233210012233332210.. 11220rr0W0W00WW0...",
    "122333210012233333322210. 112220rr0W0W000WW0W0.. .1120rrr.....W.....",
    "1122320rr0W00W000WW0W0... .11220rrr.......W..... .11230rRR....w.....",
    ".112220rrr........W...... .11230rRRR......w..... ..11230rRRR........",
    ".112330rRRR.......w...... ..11230rRRRR.......... ....12340W0W.W.....",
    "..112330rRRRR............ ...112330W0W0.W....... ......1123343......",
    "...1123430W0W0.W......... .....112334440W0......",
    ".....1123344440W0........ ........1122233.......",
    "........112223343........",
    "............1111........."};

const std::vector<std::string_view> snarling{
    "dd....................... dd.................... dd.................",
    ".cdd..dd................. .cdd.dd............... .cdd.dd............",
    "..bcddacdd............... ..bcdacddd............ .1bcdacddd.....W...",
    "..1abbcabcddd............ .12abbabbccdd.....W... .2320aabbbcd..wW...",
    ".123aabbabbccdd......W... .23420aaaabbcd...wW... 124540oOO0abcdcwd..",
    ".234320aaaabbbcd....wW... 1245430oOO0aabcddcwd.. 12354210o013aabbcd.",
    "12345430oOO0aaabcddcwwd.. 123454210o0013aabbbcd. 1234332334555432ab.",
    "1234554210o00123aabbbccd. 123443323345554432abb. 12232100122332210..",
    "12344443323345555432aabb. 12233210012233332210.. 1122300W0W0W0WW0...",
    "122333210012233333322210. 11223200W0W0W0W0WW0W.. .11230w0w0w0w0W0...",
    "112232000W0W0W0W0WW0W0... .112330w0w0w0w0w0W0... ...112333333321....",
    ".1123330w0w0w0w0w0W0w.... ..112344444333330w3...",
    "..11234444444333330w3.... ....1112222222211.....",
    "....1112222222222211....."};
// clang-format on

struct Paw {
    double x = 0;
    double y = 0;
    double fold = 0;  ///< How far the pastern leans back from upright.
};

struct Pose {
    Vec chest;
    Vec rump;
    std::array<Paw, 2> fore;  ///< Near, then far.
    std::array<Paw, 2> hind;
    Vec head;  ///< From the chest.
    double tilt = 0;
    double bristle = 0;  ///< 1 with the spines on end; below 0 they wilt.
    double phase = 0;
    bool snaps = true;
    Eyes eyes = Eyes::Open;
};

/// A keeled plate of four facets, pointing along x.
void addScute(Figure& figure, const Frame& at, double size, double halfWidth) {
    const Vec keel = at(size * 0.1, 0, 2.6);
    const std::array rim{at(-size * 0.4, 0), at(-size * 0.1, halfWidth), at(size * 0.8, 0, 1),
                         at(-size * 0.1, -halfWidth)};
    for (Vec from = rim.back(); const Vec to : rim) {
        figure.facet(keel, from, to, 0.7);
        from = to;
    }
    figure.shade(rim[0], rim[2], 1);
}

void addLeg(Figure& figure, Vec root, Paw paw, bool hind) {
    const double tone = toneOfSide(root.z);
    const Vec ball{paw.x, paw.y + 2.8, root.z};
    const Vec ankle = ball + heading(90 + paw.fold + (hind ? 12 : 0)) * (hind ? 6.5 : 4.5);
    const Vec joint = hind ? kneeBetween(root, ankle, 10, 9) : elbowBetween(root, ankle, 9, 9);
    const Frame upper = bone(root, joint);
    const Frame toes = Frame{ball}.pitched(std::min(0.0, paw.fold + 20) * 1.6);
    figure.part(flesh, 1.1, tone);
    figure.muscle().egg(upper.at(3.5, 0), {7.4, hind ? 5.2 : 4.4, 3.4});
    figure.muscle().egg(bone(joint, ankle).at(2.5, 0), {4.4, 2.4, 2.2});
    figure.plain().cone(joint, ankle, 1.9, 1.3);
    figure.cone(ankle, ball, 1.4, 1.4);
    figure.egg(toes.at(1, 0), {3.2, 1.9, 2.2});
    figure.use(ivory, 1.5);
    figure.cone(toes(3.4, 0, 1), toes(6, -1.2, 1), 1, 0.3).lighter(0.8);
    if (hind) return;
    figure.part(chitin, 0, tone - 0.6);
    addScute(figure, upper.at(-1, 0, 4), 10, 4.4);
}

void addTrunk(Figure& figure, const Pose& pose) {
    const Frame chest = bone(pose.rump, pose.chest).at(length(pose.chest - pose.rump), 0);
    const std::vector<Vec> spine{pose.rump - chest.x * 3, mix(pose.rump, pose.chest, 0.4) + chest.y * 3,
                                 chest(-2, 3), pose.chest + pose.head - Vec{2, 0}};
    const std::vector<double> girth{4.4, 4.4, 7, 4.8};
    figure.part(flesh, 2, 0.2);
    figure.tube(spine, girth, 8);
    figure.egg(chest.at(-2, -1.5).pitched(-14), {11, 7, 5.5});
    for (int i = 0; i < 3; ++i)
        figure.pencil(chest(-6 - 2.8 * i, 0), chest(-7.5 - 2.8 * i, -6 + 1.5 * i), ivory, 4);

    for (int i = 0; i < 7; ++i) {
        const double u = 0.04 + i * 0.145;
        const double r = curveAt(girth, u);
        const Frame plate = bone(curveAt(spine, u), curveAt(spine, u + 0.02));
        figure.part(chitin, 0, -0.2);
        figure.egg(plate.at(0, 2.8), {4, r * 0.72, r * 0.8});
        addScute(figure, plate.at(0, r * 0.85, r * 0.8 + 0.5).pitched(-132).rolled(-14).turned(8), r + 2.5,
                 3.2);
        figure.part(ivory, 0, 0.6);
        const double up = headingOf(plate.y) * 0.5 + 45;
        addThorn(figure, plate(0, r + 1),
                 curveAt<double>({6, 8, 11, 7}, u) * (1 + 0.7 * std::max(pose.bristle, 0.0)), 1.9,
                 up + 30 - 36 * pose.bristle, up + 72 - 56 * pose.bristle);
    }
}

void addTail(Figure& figure, const Pose& pose) {
    const std::vector<Vec> tail = trail(
        pose.rump + Vec{-6, 1}, 20,
        {188 - 30 * pose.bristle, 146 - 56 * pose.bristle, pose.eyes == Eyes::Dead ? 0.0 : 18, pose.phase},
        6);
    figure.part(chitin, 0);
    for (int i = 0; i < 6; ++i)
        figure.muscle().cone(clampedAt(tail, i + 1), clampedAt(tail, i), 2.9 - i * 0.33, 2.2 - i * 0.3);
    figure.use(ivory);
    figure.cone(tail[6], bone(tail[5], tail[6])(10, -2), 1.6, 0.3).lighter(0.6);
}

Canvas paintPose(const Band& band, const Pose& pose) {
    Figure figure;
    addTrunk(figure, pose);
    addTail(figure, pose);
    const Drawing face = faceOf(pose.snaps ? snapping : snarling, pose.eyes);
    const Frame head = Frame{pose.chest + pose.head}.pitched(pose.tilt);
    figure.part(flesh, 0);
    figure.stamp(head.at(-3, 8, 12), face);
    addLeg(figure, pose.chest + Vec{1, -2, 6.5}, pose.fore[0], false);
    addLeg(figure, pose.chest + Vec{3, -2, -6.5}, pose.fore[1], false);
    addLeg(figure, pose.rump + Vec{0, -1, 5}, pose.hind[0], true);
    addLeg(figure, pose.rump + Vec{2, -1, -5}, pose.hind[1], true);
    Canvas canvas = inked(figure, cell, {.grounded = true, .band = band});
    if (pose.eyes == Eyes::Blazing)
        paintGlint(canvas, head(6.5, 1.5) * band.scale, (6 + 2 * wave(pose.phase)) * band.scale, ember.ramp);
    return canvas;
}

Paw runningPaw(double centre, double t) {
    return {centre + loopAt<double>({stride, 0, -stride, -18, -14, -3, 11, 18}, t),
            loopAt<double>({0, 0, 0, 7, 9, 7, 8, 6}, t),
            loopAt<double>({35, 15, -18, -65, -85, -60, 20, 65}, t)};
}

Pose runAt(double t) {
    constexpr double lag = 1.0 / runFrames;
    const double rock = 1.5 * wave(t - 0.05);
    return {snapped({11, 20 + rock}),
            snapped({-17 + 2 * wave(t - 0.62), 20 - rock}),
            {{runningPaw(13, t + 0.5), runningPaw(15, t + 0.5 - lag)}},
            {{runningPaw(-19, t), runningPaw(-17, t - lag)}},
            {13, std::round(-wave(t))},
            0,
            0,
            t,
            t < 0.7};
}

constexpr std::array<Paw, 2> foreStanding{{{10, 0, 10}, {20, 0, 25}}};
constexpr std::array<Paw, 2> hindStanding{{{-24, 0, -10}, {-13, 0, 15}}};

Pose idleAt(double t) {
    return {{10, 21 + std::round(0.7 * wave(t))},
            {-17, 21},
            foreStanding,
            hindStanding,
            {13, std::round(0.7 * wave(t - 0.3))},
            0,
            0.12 + 0.12 * wave(t),
            t,
            false};
}

// A row is: chest, rump, fore paws, hind paws, head, tilt, bristle, phase, open jaws, eyes.
// clang-format off
const std::vector<Pose> keyed{
    // It rears to howl, then drops with its rump high.
    {{7, 27},  {-18, 18}, {{{14, 5, -20}, {21, 8, 0}}},    hindStanding, {12, 5},  14, 0.5, 0,    true, Eyes::Blazing},
    {{3, 35},  {-18, 16}, {{{18, 20, -30}, {22, 26, 20}}}, hindStanding, {9, 9},   40, 1,   0.25, true, Eyes::Blazing},
    {{3, 36},  {-18, 16}, {{{20, 24, 10}, {19, 22, -30}}}, hindStanding, {9, 10},  45, 1,   0.5,  true, Eyes::Blazing},
    {{6, 19},  {-19, 22}, {{{18, 0, 40}, {24, 0, 45}}},    hindStanding, {13, 0},  0,  1,   0.75, true, Eyes::Blazing},
    {{4, 13},  {-20, 25}, {{{18, 0, 70}, {24, 0, 70}}},    hindStanding, {14, 0},  0,  1.1, 0.25, false, Eyes::Blazing},
    {{3, 13},  {-21, 24}, {{{18, 0, 70}, {24, 0, 70}}},    hindStanding, {14, 0},  0,  1.2, 0.75, false, Eyes::Blazing},
    // Hurt.
    {{3, 28},  {-19, 19}, {{{18, 12, 40}, {22, 16, 60}}},  hindStanding, {8, 7},   32, 0.6, 0.2,  true, Eyes::Dead},
    {{6, 23},  {-19, 20}, {{{14, 2, 20}, {21, 5, 40}}},    hindStanding, {11, 3},  14, 0.3, 0.5,  true},
    // Thrown up, and down flat.
    {{0, 36},  {-19, 19}, {{{20, 30, 70}, {19, 36, 90}}},  {{{-14, 2, 20}, {-6, 5, 40}}},     {6, 10}, 50,  0.6,  0, true,  Eyes::Dead},
    {{5, 26},  {-20, 16}, {{{22, 17, 60}, {25, 23, 80}}},  {{{-26, 1, -40}, {-14, 2, 0}}},    {11, 7}, 28,  0.2,  0, true,  Eyes::Dead},
    {{8, 13},  {-19, 9},  {{{22, 1, 70}, {28, 3, 80}}},    {{{-36, 1, -85}, {-30, 1, -80}}},  {13, 5}, 14,  -0.2, 0, true,  Eyes::Dead},
    {{9, 6},   {-18, 6},  {{{22, -1, 85}, {30, 0, 85}}},   {{{-40, 3, -110}, {-36, 6, -120}}}, {14, 3}, 0,  -0.4, 0, true,  Eyes::Dead},
    {{9, 6},   {-18, 5},  {{{22, -1, 85}, {30, -1, 85}}},  {{{-41, 0, -100}, {-36, 0, -100}}}, {14, 1}, 0,  -0.55, 0, false, Eyes::Dead}};
// clang-format on

std::vector<Canvas> paintFrames(const Band& band) {
    std::vector<Canvas> frames;
    for (const double t : phases(6)) frames.push_back(paintPose(band, idleAt(t)));
    for (const double t : phases(runFrames)) frames.push_back(paintPose(band, runAt(t)));
    for (const Pose& pose : keyed) frames.push_back(paintPose(band, pose));
    return frames;
}

}  // namespace

Pictures paintHound() { return sheetsInBands("creatures/hound", paintFrames); }

}  // namespace art
