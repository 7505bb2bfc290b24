// The skeletal dragon's pose, and the parts that it is built from.
#pragma once

#include "creatures/parts.hpp"

namespace art::creatures::dragon {

struct Pose {
    Vec head;
    double tilt = 0;  ///< Nose up.
    double gape = 0;
    Vec nape;  ///< The neck curves through this, and then through `throat` to the shoulders.
    Vec throat;
    Vec shoulders;
    double wings = 0;  ///< From 0, furled, to 1, spread.
    double fire = 0;   ///< 0 is dead, 1 awake, 2 about to breathe.
    double phase = 0;  ///< Of the tail's sway and the flames.
    double claw = 0;   ///< Pixels by which the near fore foot is raised.
};

/// The skull is modelled at a handy size, and enlarged by this much.
constexpr double skullScale = 1.12;
constexpr Vec eyeInSkull{6, 2.4, 10};

/// About the point behind its eyes, with the snout along x.
Figure skullOf(double gape, double fire);

/// Everything but the skull, a part to a bone. At a `decay` of 1 the skin and sinews are gone.
Figure skeletonOf(const Pose& pose, double decay);

}  // namespace art::creatures::dragon
