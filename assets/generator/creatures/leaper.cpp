// The leaper: a horned cave toad, which blows up its throat before it springs.

#include "creatures/parts.hpp"
#include "creatures/subjects.hpp"
#include "kit/ink.hpp"
#include "kit/random.hpp"

namespace art {
namespace {

using namespace creatures;

constexpr Area cell{-60, -67, 52, 13};

constexpr Material skin{
    {0x101018, 0x28301c, 0x4a5820, 0x748424, 0xa4b030, 0xd0d850, 0xf6f8a8}, rgb(0x58a8b4), 0.3};

// clang-format off
const std::vector<std::string_view> eye{
    "000..... 000.... 000...",
    "0oo00... 0oo00.. 0oO000",
    "0oOOO000 0oOOO00 0oOOo0",
    "0oOOOOo0 0oOOOo0 .0000.",
    ".0oooo0. .00000.",
    "..0000.."};
// clang-format on

struct Foot {
    Vec at;
    double toes = 0;  ///< Their heading.
};

struct Pose {
    Vec body;
    double pitch = 0;
    double tilt = 0;  ///< The head's, from level.
    double gape = 0;
    double throat = 0;  ///< 1 when blown up.
    Foot fore;
    Foot hind;
    Eyes eyes = Eyes::Open;
};

/// Moves the whole toad. A roll of 180 lays it on its back.
struct Flip {
    double x = 0;
    double y = 0;
    double roll = 0;
};

void addToes(Figure& figure, const Frame& foot, double size) {
    for (const double spread : {-1.0, 1.0})
        figure.muscle().cone(foot(0, 0), foot(size - spread * 1.5, -0.3, spread * 3), 1.8, 1.3);
    figure.use(ivory, 1.5);
    for (const double spread : {-1.0, 1.0})
        figure
            .cone(foot(size + 1 - spread * 1.5, 0, spread * 3.4),
                  foot(size + 4 - spread * 1.5, -1.2, spread * 3.4), 1, 0.3)
            .lighter(0.8);
}

void addLegs(Figure& figure, const Frame& body, const Pose& pose, double side) {
    const Vec across{side > 0 ? 0.0 : 5, 2.6, side * 12};
    const Vec hip = body(-12, -2, side * 9);
    const Vec heel = pose.hind.at + across;
    const Vec knee = kneeBetween(hip, heel, 15, 15) + Vec{0, 0, side * 3};
    const Frame thigh = bone(hip, knee);
    figure.part(skin, 1, toneOfSide(side) - 0.2);
    figure.muscle().egg(bone(knee, heel).at(6, 0), {8.5, 3.2, 3});
    figure.cone(knee, heel, 2.4, 1.7);
    addToes(figure, Frame{heel}.pitched(pose.hind.toes), 11);
    figure.part(skin, 1, toneOfSide(side));
    figure.egg(thigh.at(6, 1, side * 2), {10.5, 6, 5});
    for (const double x : {2.0, 3.0, 7.0, 8.0, 12.0})
        figure.shade(thigh(x, 6), thigh(x - 1.5, 1), -2);  // Bars.
    figure.use(ivory, 1.4);
    figure.cone(thigh(15, 1, side * 2), thigh(20, 4, side * 2), 1.6, 0.3).lighter(0.6);

    const Vec shoulder = body(7, -4, side * 10);
    const Vec wrist = pose.fore.at + across;
    const Vec elbow = elbowBetween(shoulder, wrist, 8.5, 8.5);
    figure.part(skin, 1, toneOfSide(side));
    figure.muscle().cone(shoulder, elbow, 4, 2.2);
    figure.muscle().cone(elbow, wrist, 2.7, 1.6);
    addToes(figure, Frame{wrist}.pitched(pose.fore.toes), 4.5);
}

void addBack(Figure& figure, const Frame& body, const Pose& pose) {
    const double swell = 1 + 0.14 * pose.throat;
    figure.part(skin, 1);
    figure.egg(body, {18, 11.5 * swell, 11});
    for (int i = 0; i < 11; ++i) {
        const Vec out = heading(48 + 11 * i);
        const double up = i % 2 == 0 ? 0.86 : 0.5;
        const Vec wart = body(18 * out.x * up, 11.5 * swell * out.y * up, 11 * std::sqrt(1 - up * up));
        figure.use(pose.eyes == Eyes::Blazing ? ember : membrane);
        figure.ball(wart, 1.3 + 0.7 * hash(i, 0, 3)).lighter(0.3);
    }
    figure.use(ivory);
    figure.egg(body.at(3, -4.5, 1), {13, 8, 9.6}).lighter(0.6);  // The belly.
    figure.part(ivory, 0, 0.4);
    for (int i = 0; i < 5; ++i) {
        const Vec out = heading(78 + 19 * i);
        const double up = pose.pitch + 96 + 12 * i - 18 * pose.throat;
        addThorn(figure, body(17 * out.x, 10.5 * swell * out.y), 7.5 - 0.5 * i + 5 * pose.throat, 2.1, up,
                 up + 26);
    }
}

void addHead(Figure& figure, const Frame& head, const Pose& pose, const Drawing& eyeDrawing) {
    const Frame jaw = head.at(-7, -3).pitched(-pose.gape);
    figure.part(pose.throat > 0.35 ? ember : membrane, 0, -0.3);
    figure.egg(jaw.at(9 + 3 * pose.throat, -4 - 7 * pose.throat, 0),
               Vec{7, 3.6, 6} + Vec{5, 6.5, 3} * pose.throat);
    figure.part(cloth, 0, -1.2);
    figure.egg(head.at(-1, -3).pitched(-pose.gape / 2), {9, 2 + pose.gape * 0.11, 8});
    figure.part(skin, 0, 0.2);
    figure.egg(jaw.at(10.5, -2), {12.5, 3.4, 11});
    figure.use(ivory, 1.4);
    figure.tube({jaw(16, -1, 10), jaw(17.5, 2.5, 11.5), jaw(17, 6.5, 11.5)}, {1.7, 1.2, 0.3}, 3);
    for (const double x : {8.0, 12.0, 21.0})
        figure.cone(jaw(x, -0.5, 11), jaw(x + 0.4, 2.6, 11.5), 1, 0.3).lighter(1);

    figure.part(skin, 2, 0.3);
    figure.egg(head.at(2, 1.6).pitched(-10), {13, 5.4, 10.5});
    figure.cone(head(-5, -1.2, 9), head(12.5, -1.6, 4), 1.8, 1.6);  // The lip.
    for (const double z : {6.5, -6.5}) figure.ball(head(2.5 - z * 0.25, 5.5, z), 4.2);
    figure.shade(head(11, 2), head(12, 2), -3);
    figure.stamp(head.at(-3, 8, 13), eyeDrawing);
    for (const double side : {1.0, -1.0}) {
        const Frame brow = head.at(side > 0 ? 0 : 6, 8.5, side * 7);
        figure.part(ivory, 0, toneOfSide(side) + 0.3);
        figure.horn({brow(0, 0), brow(-1, 4), brow(1, 8), brow(5, 10.5)}, {2.6, 2.1, 1.3, 0.3}, 3);
    }
}

Canvas paintPose(const Band& band, const Pose& pose, Flip flip = {}) {
    const Frame body = Frame{pose.body}.pitched(pose.pitch);
    const Frame head = Frame{band.snap(body(15, 3, 1))}.pitched(pose.tilt);
    const Drawing eyeDrawing = faceOf(eye, pose.eyes);
    Figure toad;
    addBack(toad, body, pose);
    addHead(toad, head, pose, eyeDrawing);
    for (const double side : {1.0, -1.0}) addLegs(toad, body, pose, side);
    Figure figure;
    figure.add(toad, tumbled(pose.body, flip.roll, {flip.x, flip.y}));
    return inked(figure, cell, {.grounded = flip.roll > 0 || pose.hind.toes == 0, .band = band});
}

constexpr Foot foreDown{{11, 0}};
constexpr Foot hindDown{{-18, 0}};

// A row is: body, pitch, tilt, gape, throat, fore foot, hind foot, eyes.
// clang-format off
const std::vector<Pose> keyed{
    // It swells.
    {{-5, 17}, 32,  8,   0,  0.45, foreDown,        hindDown, Eyes::Blazing},
    {{-6, 18}, 42,  18,  0,  0.8,  {{9, 0}},        hindDown, Eyes::Blazing},
    {{-7, 18}, 48,  24,  0,  1.1,  {{8, 0}},        hindDown, Eyes::Blazing},
    {{-8, 17}, 50,  26,  0,  1.22, {{8, 0}},        hindDown, Eyes::Blazing},
    // The leap.
    {{0, 29},  48,  30,  14, 0.2,  {{12, 16}, -70}, {{-24, 3}, -62}},
    {{0, 24},  36,  22,  26, 0,    {{6, 8}, -110},  {{-33, 0}, -150}},
    {{0, 21},  18,  10,  34, 0,    {{14, 6}, -50},  {{-36, 7}, -165}},
    {{-1, 20}, 2,   0,   36, 0,    {{20, 4}, -10},  {{-29, 12}, -150}},
    {{-1, 21}, -14, -12, 30, 0,    {{18, 1}, -20},  {{-26, 17}, -110}},
    {{-2, 22}, -22, -18, 16, 0,    {{15, 0}, -10},  {{-22, 13}, -60}},
    // Hurt.
    {{-8, 18}, 46,  36,  38, 0,    {{15, 16}, 40},  hindDown, Eyes::Dead},
    {{-6, 17}, 32,  14,  20, 0,    {{12, 4}, 10},   hindDown}};
// clang-format on

std::vector<Canvas> paintFrames(const Band& band) {
    std::vector<Canvas> frames;
    for (const double t : phases(6))
        frames.push_back(paintPose(
            band, {{-4, 15.5 + 0.6 * wave(t)}, 22, 4, 7, 0.14 + 0.14 * wave(t - 0.2), foreDown, hindDown}));
    for (const Pose& pose : keyed) frames.push_back(paintPose(band, pose));

    // It flips onto its back, and its legs give a last kick.
    for (const Flip flip :
         {Flip{0, 10, 40}, {2, 14, 90}, {4, 8, 140}, {6, -5, 180}, {6, -3, 176}, {6, -6, 180}}) {
        const double kick = flip.y + 6;
        frames.push_back(paintPose(band,
                                   {{-4, 16},
                                    6,
                                    -8,
                                    14 + kick,
                                    0,
                                    {{12, -1 - kick * 0.2}, -70},
                                    {{-20 - kick * 0.4, -2 - kick * 0.2}, -40 - 3 * kick},
                                    Eyes::Dead},
                                   flip));
    }
    return frames;
}

}  // namespace

Pictures paintLeaper() { return sheetsInBands("creatures/leaper", paintFrames); }

}  // namespace art
