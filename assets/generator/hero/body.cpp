// Torso and limbs. Joints are half as thick as the muscle beside them: that taper is what prevents sausages.
#include "hero/anatomy.hpp"
#include "kit/curve.hpp"

namespace art::hero {
namespace {

constexpr double thighLength = 17;
constexpr double shinLength = 15.5;
constexpr double footLength = 11.5;

/// Puts the soles' outline on the last row above the ground.
constexpr double ballHeight = 3.1;

constexpr Side nearSide{1, 0};
constexpr Side farSide{-1, farTone};

// A sculpted fist this small is a lump, so there is a drawing for each way that the forearm points:
// back and down, down, forward and down, forward, forward and up, up.
// clang-format off
const std::vector<Drawing> fists{
    {{"..3445. ..345. .345.",
      ".344554 .34554 34554",
      "3454543 345443 44143",
      "4414134 441413 .1313",
      "4141323 .1313.",
      ".1313..",
      "......."}},
    {{".3445.. .3445. .345.",
      "234554. 234554 34554",
      "2344455 345534 34444",
      "3455324 314141 31414",
      "3141413 21313. .313.",
      "213131.",
      "......."}},
    {{".34554. .3455. .455.",
      "3445554 344554 34554",
      "2341155 234115 23115",
      "2344511 .21451 .2451",
      ".211454 .2311. ..21.",
      ".23311. ..22..",
      "...22.."}},
    {{".45554. .4555. .455.",
      "3453265 345326 34526",
      "3444111 344111 34411",
      "2344554 234454 23454",
      "2333111 .23311 .221.",
      ".223443",
      "......."}},
    {{"..5565. ..556. .556.",
      ".455511 .45511 45511",
      "4551155 455155 45155",
      "3444511 344511 34411",
      "2341144 .23144 .233.",
      ".23343. ..232.",
      "..22..."}},
    {{"....... ...... .6161",
      ".516165 .51616 .5151",
      ".415154 .41515 45454",
      "4524554 452454 .344.",
      "3444443 .3443. ..2..",
      ".23443. ..23..",
      "..233.."}}};
// clang-format on

void addPaw(Figure& figure, const Frame& toes) {
    figure.egg(toes.at(1, 0), {3.8, 2.2, 2.8});
    figure.shade(toes(1.2, 0.2), toes(2.2, -1.6), -2);
    figure.use(ivory, 1.5);
    addClaw(figure, toes, 1.6);
}

}  // namespace

void addClaw(Figure& figure, const Frame& toes, double spread) {
    figure.cone(toes(4.6, -0.2, spread), toes(7, -1.4, spread * 1.125), 1, 0.3).lighter(0.8);
}

/// Digitigrade: he stands on the ball of a long foot, under a high hock.
Frame addLeg(Figure& figure, Vec hip, Leg leg, Side side) {
    const Vec rise = heading(90 + leg.hock) * footLength;
    const Vec wanted{leg.x, leg.y + ballHeight, hip.z * 1.15};
    const Vec knee = kneeBetween(hip, wanted + rise, thighLength, shinLength);
    const Vec hock = knee + unit(wanted + rise - knee) * shinLength;
    const Vec ball =
        leg.y > 0 ? hock - rise : wanted;  // A planted foot stays put even if the leg must stretch.
    const Frame thigh = bone(hip, knee);
    const Frame shin = bone(knee, hock);
    const Frame foot = bone(hock, ball);

    figure.part(hide, 0.9, side.tone);
    figure.cone(hip, knee, 4, 2.4);
    figure.muscle().egg(thigh.at(7.5, 1.7, 1).pitched(-5), {9.2, 4.3, 4.2}).lighter(0.3);  // Quadriceps.
    figure.muscle().egg(thigh.at(5.5, -2.8, 0.6).pitched(10), {8, 3.3, 3.6});              // Hamstring.
    figure.muscle().egg(thigh.at(16.8, 0.9, 0.6), {2.4, 2.2, 2.4}).lighter(0.3);           // Kneecap.
    figure.shade(thigh(5, -1.6), thigh(13.5, -0.8), -1);
    figure.plain().cone(knee, hock, 2.3, 1.4);
    figure.muscle().egg(shin.at(5, -1.8, 0.8).pitched(8), {5.4, 3, 2.9});  // Calf.
    figure.plain().cone(hock, shin(shinLength + 2.6, -1.4), 1.8, 0.5);     // Point of the hock.
    figure.cone(hock, ball, 1.6, 1.7);
    const Frame toes = Frame{ball}.pitched(leg.toe);
    addPaw(figure, toes);
    figure.use(steel);
    figure.cone(foot(4, 0), foot(6.5, 0), 2.2, 2.1).lighter(-0.4);  // Anklet.
    return toes;
}

void addArm(Figure& figure, Vec shoulder, Arm arm, Side side) {
    Vec elbow = shoulder + heading(arm.swing - 90) * upperArmLength;
    elbow.z = side.z * 11;  // Clear of the hips, so that the hand always gets a contour.
    const Vec wrist = elbow + heading(arm.swing + arm.bend - 90) * forearmLength + Vec{0, 0, side.z * 2};
    addArm(figure, {shoulder, elbow, wrist, arm.swing + arm.bend}, side);
}

void addArm(Figure& figure, const ArmJoints& joints, Side side) {
    const auto& [shoulder, elbow, wrist, fist] = joints;
    const Frame upper = bone(shoulder, elbow);
    const Frame fore = bone(elbow, wrist);

    figure.part(hide, 0.9, side.tone + 0.1);
    figure.cone(shoulder, elbow, 2.4, 1.9);
    figure.muscle().egg(upper.at(1.3, 0, side.z * 0.6), {5.2, 4.4, 4.3});  // Deltoid.
    figure.muscle().egg(upper.at(8.4, 1.6), {4, 2.7, 2.8});                // Biceps.
    figure.muscle().egg(upper.at(6.8, -1.5), {4.8, 2.3, 2.6});             // Triceps.
    figure.shade(upper(4.4, 3), upper(6.6, 0), -1);
    figure.shade(upper(7.6, -0.4), upper(11, -0.4), -1);
    figure.muscle().egg(fore.at(3.2, 0.3), {4.8, 2.9, 2.7});
    figure.plain().cone(elbow, wrist, 2, 1.5);
    figure.cone(elbow, fore(-3.2, -2.2), 1.6, 0.3);  // Elbow tuft.
    figure.stamp(fore(forearmLength + handLength, 0) + Vec{-3.5, 3.5, 2.5},
                 clampedAt(fists, roundInt(fist / 45) + 1));

    figure.use(steel);
    figure.cone(fore(6.6, 0), fore(9.8, 0), 2.9, 2.2);  // Bracer.
    figure.pencil(fore(5, -2.4), fore(5, 2.4), steel, 0);
    figure.pencil(fore(6, -2.4), fore(6, 2.4), gold, side.z < 0 ? 3 : 5);
}

void addTorso(Figure& figure, const Trunk& trunk) {
    const Frame& chest = trunk.chest;
    const Frame& belly = trunk.belly;
    figure.part(hide, 1.2);
    figure.egg(trunk.pelvis.at(0, 1.5), {4.4, 4.5, 5.2});
    figure.cone(trunk.pelvis(0, 3), chest(0, -3), 3.7, 4.6);
    figure.muscle().egg(chest, {6.6, 8, 7.8});
    figure.muscle().cone(chest(-0.5, 6), trunk.skull(-2, -2.5, -1), 4, 3.1);
    for (const double z : {1.0, -1.0}) {
        figure.muscle().egg(chest.at(-2.6, -0.8, z * 5.4).rolled(z * 20), {4.2, 8.2, 3.2});  // Lat.
        figure.muscle().cone(chest(-1.5, 9, z), chest(-1, 6, z * 7), 2.6, 2);                // Trapezius.
        // The pectoral is a flat plate with a square lower edge.
        figure.muscle()
            .egg(chest.at(4.9, 2.6, z * 4.2).pitched(16).turned(z * 18), {2.3, 4.2, 5})
            .melting(0.5)
            .lighter(0.3);
        figure.cone(chest(5.9, 0.4, z * 1.6), chest(3.6, 1.2, z * 6.6), 1.6, 1.6).melting(1.5).lighter(0.3);
    }
    figure.plain().egg(belly.at(2.4, 1), {3, 7.5, 3.8}).lighter(1);

    // Sculpted abdominals turn to speckle, so they are pencilled in, and only when they face the viewer.
    if (belly.x.z < 0.6) return;
    figure.shade(belly(5.4, 4.5), belly(4.8, -3), -2);
    for (const double y : {3.0, 0.0}) figure.shade(belly(4.2, y, 3), belly(5, y, 1), -1);
}

void addBody(Figure& figure, const Trunk& trunk, const Pose& pose) {
    addTorso(figure, trunk);
    addLeg(figure, trunk.pelvis(0, 0, 3.4), pose.nearLeg, nearSide);
    addLeg(figure, trunk.pelvis(0, 0, -3.4), pose.farLeg, farSide);
    addArm(figure, trunk.chest(-0.5, 4.8, 9.8), pose.nearArm, nearSide);
    // Seen from the front, the far arm is as near as the other.
    addArm(figure, trunk.chest(-0.5, 4.8, -9.8), pose.farArm, inProfile(pose.face) ? farSide : Side{0.2, 0});
}

}  // namespace art::hero
