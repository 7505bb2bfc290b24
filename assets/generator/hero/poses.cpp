#include "hero/poses.hpp"

#include "kit/curve.hpp"

namespace art::hero {
namespace {

/// Where the feet are in every standing clip, so that they never slide between clips.
constexpr double nearFootX = -15;
constexpr double farFootX = 14;

constexpr int idleFrames = 8;
constexpr int runFrames = 24;

/// Pixels by which a planted foot moves back each frame. hero.json gives the game the same number.
constexpr double stride = 7;
constexpr int plantedFrames = 7;
constexpr double footfallX = 19;

/// The clip starts with a foot under him, his chest to the viewer and his near arm back, as when he stands.
constexpr int firstRunFrame = 2;

Pose idleAt(double t) {
    const double late = wave(t - 0.12);  // The shoulders follow the breath.
    return {.hip{0, 37.5 + 0.4 * wave(t + 0.06)},
            .spine{5, 6 - 2.5 * late, 50},
            .nearLeg{nearFootX, 0, 4, 0},
            .farLeg{farFootX, 0, 36, 0},
            .nearArm{-30 - 2 * late, 42 + 4 * late},
            .farArm{14 + 2 * late, 66 + 5 * late},
            .wind{.strength = 0.12, .phase = t}};
}

/// Frame 0 is the footfall. On the ground the foot's place is exact rather than taken from the curve.
Leg runningLeg(int frame) {
    const double t = 1.0 * frame / runFrames;
    const auto hock = loopAt<double>({42, 38, 14, -30, -50, -70, -80, -62, -25, 10, 38, 52}, t);
    if (frame < plantedFrames) return {footfallX - stride * frame, 0, hock, 0};
    return {loopAt<double>({19, 5, -9, -23, -34, -35, -29, -18, -3, 13, 25, 27}, t),
            loopAt<double>({0, 0, 0, 0, 9, 18, 22, 20, 14, 12, 12, 7}, t), hock,
            loopAt<double>({0, 0, 0, 0, -85, -130, -150, -135, -95, -50, -10, 12}, t)};
}

Arm runningArm(double t) {
    return {loopAt<double>({-82, -62, -5, 42, 14, -58}, t + 0.04),
            loopAt<double>({62, 70, 92, 88, 88, 72}, t + 0.04)};
}

Pose runAt(int frame) {
    const double t = 1.0 * frame / runFrames;
    return {.hip{0, loopAt<double>({38, 36.4, 37, 39, 41.6, 41}, 2 * t)},
            .spine{25, 30 + 2 * wave(2 * t), 16 + 28 * wave(t + 0.29)},
            .nearLeg = runningLeg(frame),
            .farLeg = runningLeg((frame + runFrames / 2) % runFrames),
            .nearArm = runningArm(t),
            .farArm = runningArm(t + 0.5),
            .wind{.strength = 0.95, .phase = 2 * t}};
}

constexpr Leg nearPlanted(double hock) { return {nearFootX, 0, hock, 0}; }
constexpr Leg farPlanted(double hock) { return {farFootX, 0, hock, 0}; }

}  // namespace

Clip idle() {
    Clip clip;
    for (int i = 0; i < idleFrames; ++i) clip.push_back(idleAt(1.0 * i / idleFrames));
    return clip;
}

Clip run() {
    Clip clip;
    for (int i = 0; i < runFrames; ++i) clip.push_back(runAt((firstRunFrame + i) % runFrames));
    return clip;
}

// In the tables below, a row is: hip, spine, near leg, far leg, near arm, far arm, wind, face.
// clang-format off
Clip turn() {
    return {
        {{-1, 37}, {0, -2, 88}, nearPlanted(-8), farPlanted(22), {-26, 24}, {24, -8}, {0.5, 8, 0.6, 140}, Face::Front},
        {{0, 36},  {4, 4, 72},  nearPlanted(-2), farPlanted(30), {-34, 38}, {22, 30}, {0.6, 12, 0.75, 40}, Face::Quarter},
        {{0, 37},  {7, 9, 56},  nearPlanted(4),  farPlanted(36), {-36, 48}, {18, 62}, {0.5, 10, 0.9, 10}}};
}

Clip crouch() {
    return {
        {{-1, 33}, {13, 17, 48}, nearPlanted(14), farPlanted(38), {-44, 54}, {24, 72}, {0.25, 12, 0.1}},
        {{-2, 28}, {17, 26, 48}, nearPlanted(30), farPlanted(42), {-64, 60}, {40, 74}, {0.45, 22, 0.25}},
        {{-3, 23}, {20, 36, 48}, nearPlanted(48), farPlanted(46), {-82, 64}, {54, 76}, {0.5, 18, 0.4}},
        {{-3, 24}, {19, 34, 48}, nearPlanted(48), farPlanted(46), {-80, 64}, {54, 78}, {0.4, 8, 0.55}}};
}

Clip jump() {
    return {
        {{0, 44}, {10, 6, 30},  {-14, 6, -22, -60},  {9, 13, 0, -60},   {-46, 28},  {88, 56}, {0.35, -26, 0.1}},
        {{0, 43}, {11, 9, 34},  {-17, 7, -32, -80},  {13, 15, 8, -55},  {-54, 38},  {80, 60}, {0.5, -22, 0.25}},
        {{0, 42}, {14, 15, 38}, {-21, 9, -46, -100}, {18, 16, 16, -45}, {-64, 48},  {70, 62}, {0.6, -12, 0.4}},
        {{0, 42}, {17, 21, 42}, {-22, 13, -56, -110}, {22, 15, 26, -32}, {-76, 54}, {62, 60}, {0.7, 0, 0.55}},
        {{0, 42}, {14, 20, 46}, {-19, 11, -42, -92}, {21, 12, 32, -24}, {-90, 50},  {62, 50}, {0.7, 12, 0.7}},
        {{0, 42}, {10, 17, 48}, {-15, 7, -20, -66},  {18, 8, 32, -22},  {-100, 42}, {66, 40}, {0.7, 14, 0.85}},
        {{0, 42}, {8, 14, 50},  {-13, 5, -6, -42},   {15, 4, 28, -22},  {-106, 32}, {76, 34}, {0.7, 16, 1.0}}};
}

Clip land() {
    return {
        {{-2, 28}, {22, 32, 46}, nearPlanted(28), farPlanted(42), {-76, 50}, {54, 40}, {0.6, 26, 0.15}},
        {{-2, 30}, {19, 28, 46}, nearPlanted(22), farPlanted(41), {-54, 50}, {38, 52}, {0.35, 2, 0.4}},
        {{-1, 35}, {10, 14, 48}, nearPlanted(10), farPlanted(38), {-38, 46}, {18, 62}, {0.2, -6, 0.7}}};
}

// From here on, a row may end with a smear and a nod.
Clip punch() {
    return {
        {{-1, 37}, {3, 0, 62},    nearPlanted(6),   farPlanted(38), {-66, 128}, {46, 62},   {0.2, 0, 0}},
        {{7, 37},  {20, 24, -38}, nearPlanted(-30), farPlanted(20), {87, 2},    {-60, 104}, {1, 8, 0.3},    Face::Roar, {{53, 55}, 0, 1}},
        {{8, 37},  {21, 25, -40}, nearPlanted(-34), farPlanted(18), {86, 2},    {-68, 104}, {0.9, 14, 0.45}, Face::Roar, {{56, 55}, 0, 0.6}},
        {{6, 37},  {18, 21, -26}, nearPlanted(-26), farPlanted(20), {70, 24},   {-56, 100}, {0.6, 12, 0.6}, Face::Roar},
        {{3, 37},  {12, 14, 14},  nearPlanted(-10), farPlanted(28), {8, 88},    {-10, 88},  {0.35, 4, 0.75}},
        {{1, 37},  {7, 8, 42},    nearPlanted(0),   farPlanted(34), {-24, 62},  {10, 72},   {0.2, -2, 0.9}}};
}

Clip lowPunch() {
    return {
        {{-4, 24}, {17, 30, 58},  nearPlanted(48), farPlanted(46), {-88, 116}, {60, 60},   {0.4, 8, 0.6}},
        {{3, 22},  {38, 54, -34}, nearPlanted(20), farPlanted(36), {68, 4},    {-84, 84},  {1, 14, 0.8},   Face::Roar, {{51, 19}, -14, 1}},
        {{4, 22},  {39, 55, -36}, nearPlanted(16), farPlanted(34), {67, 4},    {-90, 84},  {0.9, 18, 0.95}, Face::Roar, {{54, 18}, -14, 0.6}},
        {{2, 22},  {35, 50, -22}, nearPlanted(24), farPlanted(38), {52, 26},   {-76, 84},  {0.7, 16, 0.1}, Face::Roar},
        {{-1, 23}, {27, 42, 16},  nearPlanted(38), farPlanted(42), {-16, 88},  {4, 84},    {0.5, 10, 0.3}},
        {{-3, 24}, {21, 36, 42},  nearPlanted(46), farPlanted(45), {-64, 74},  {44, 78},   {0.4, 8, 0.45}}};
}

Clip kick() {
    return {
        {{0, 42}, {2, 12, 42},    {12, 22, 15, -40}, {-8, 12, -25, -80},  {-55, 85},  {44, 80}, {0.6, 0, 0}},
        {{4, 42}, {-26, -10, 52}, {44, 17, 62, 14},  {-3, 20, -62, -130}, {-92, 100}, {66, 66}, {1, 14, 0.25}, Face::Roar, {{52, 18}, -26, 1}},
        {{4, 42}, {-28, -12, 54}, {44, 16, 61, 10},  {-4, 21, -68, -135}, {-96, 100}, {70, 66}, {1, 18, 0.5},  Face::Roar, {{53, 17}, -26, 0.7}},
        {{4, 42}, {-27, -11, 54}, {44, 16, 60, 8},   {-4, 20, -66, -132}, {-98, 96},  {70, 62}, {1, 18, 0.75}, Face::Roar, {{54, 16}, -26, 0.45}},
        {{1, 42}, {-6, 6, 48},    {24, 12, 40, -15}, {-7, 10, -20, -70},  {-76, 60},  {56, 56}, {0.7, 16, 1}}};
}

Clip hurt() {
    return {
        {{-2, 39}, {-16, -26, 46}, {-12, 3, -6, -30}, {18, 6, 40, -5},  {-62, 50}, {84, 36},  {0.3, 10, 0.1}, Face::Wince, {}, {22}},
        {{-3, 40}, {-22, -32, 52}, {-6, 6, -10, -50}, {24, 11, 52, 0},  {-84, 44}, {104, 30}, {0.1, -14, 0.3}, Face::Wince, {}, {26}},
        {{-3, 38}, {-8, -8, 50},   {-12, 3, 0, -30},  {19, 5, 42, -8},  {-66, 50}, {70, 44},  {0.1, -8, 0.5}, Face::Wince},
        {{-2, 34}, {12, 20, 48},   nearPlanted(12),   farPlanted(38),   {-44, 54}, {30, 62},  {0.3, 10, 0.7}}};
}

Clip die() {
    return {
        {{-4, 38},  {-20, -34, 56}, nearPlanted(0),      {16, 3, 40, -5},     {-92, 30}, {112, 26}, {0.2, 0, 0.1},   Face::Wince, {}, {26}},
        {{-6, 33},  {-12, -24, 52}, nearPlanted(-10),    {6, 1, 24, -10},     {-60, 24}, {70, 30},  {0.2, 14, 0.25}, Face::Wince, {}, {26}},
        {{-7, 25},  {0, -4, 46},    {-24, 1, -50, -50},  {-10, 1, -30, -30},  {-30, 20}, {34, 24},  {0.5, 26, 0.4},  Face::Wince},
        {{-8, 19},  {8, 16, 40},    {-31, 1, -84, -150}, {-25, 1, -84, -150}, {-12, 10}, {10, 12},  {0.3, 10, 0.55}, Face::Still, {}, {0, {0, -2}}},
        {{-7, 19},  {20, 34, 34},   {-31, 1, -84, -150}, {-25, 1, -84, -150}, {-4, 8},   {10, 10},  {0.1, 0, 0.7},   Face::Still, {}, {-14, {1, -4, 2}}},
        {{-5, 17},  {48, 62, 22},   {-34, 1, -86, -160}, {-28, 2, -90, -160}, {4, 24},   {30, 24},  {0.7, 34, 0.85}, Face::Still, {}, {-14, {1, -4, 2}}},
        {{-5, 8},   {84, 92, 6},    {-44, 8, -116, -200}, {-38, 14, -136, -220}, {-84, 10}, {78, 14}, {0.9, 36, 1},  Face::Still, {}, {0, {5, 0, 12}}},
        {{-5, 8},   {82, 88, 6},    {-47, 2, -98, -180}, {-43, 6, -112, -195}, {-80, 0}, {80, 8},  {0.8, 8, 0.15},  Face::Still, {}, {0, {5, 2, 12}}},
        {{-5, 6.5}, {86, 90, 6},    {-48, 0.1, -86, -172}, {-44, 1, -86, -172}, {-74, -8}, {82, 8}, {0.6, -22, 0.3}, Face::Still, {}, {0, {5, 0, 12}}}};
}
// clang-format on

}  // namespace art::hero
