// The hero's poses, clip by clip. He faces right, with y up from the ground; angles are in degrees.
#pragma once

#include <vector>

#include "kit/geometry.hpp"

namespace art::hero {

struct Leg {
    double x = 0;     ///< The ball of the foot.
    double y = 0;     ///< 0 when planted.
    double hock = 0;  ///< How far the long foot leans back from upright.
    double toe = 0;   ///< The toes' heading.
};

struct Arm {
    double swing = 0;  ///< Forward from hanging.
    double bend = 0;   ///< At the elbow.
};

struct Spine {
    double lean = 0;   ///< The pelvis, forward.
    double hunch = 0;  ///< The chest, forward.
    double twist = 0;  ///< The chest, toward the viewer.
};

/// What the air does to mane, tail and cloth.
struct Wind {
    double strength = 0;  ///< At 1 they stream straight back.
    double lift = 0;      ///< Degrees by which they float up.
    double phase = 0;     ///< The clock of their waves, in cycles.
    double whirl = 0;     ///< Degrees by which they still trail round behind him in a turn.
};

enum class Face : unsigned char { Profile, Roar, Wince, Still, Quarter, Front, Back, Toward, Away };

constexpr bool inProfile(Face face) { return face < Face::Quarter; }

struct Nod {
    double tilt = 0;  ///< Nose up.
    Vec shift{};      ///< From where the neck would carry the head.
};

/// The streak that a blow leaves in the air.
struct Smear {
    Vec tip;
    double heading = 0;
    double strength = 0;  ///< 0 for none.
};

struct Pose {
    Vec hip;
    Spine spine;
    Leg nearLeg;
    Leg farLeg;
    Arm nearArm;
    Arm farArm;
    Wind wind;
    Face face = Face::Profile;
    Smear smear{};
    Nod nod{};
};

using Clip = std::vector<Pose>;

Clip idle();

/// One frame for each 7 pixels travelled.
Clip run();

/// Coming out of a turn, from facing the viewer to facing right.
Clip turn();
Clip crouch();

/// From take-off through the apex to falling as fast. The game adds the arc.
Clip jump();
Clip land();
Clip punch();

/// From the held crouch, and back to it.
Clip lowPunch();

/// In the air, forward and down.
Clip kick();
Clip hurt();

/// To his knees, then onto his chest.
Clip die();

}  // namespace art::hero
