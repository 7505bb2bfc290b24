// The pieces that the citadel's walls and towers are built from, at any distance.
#pragma once

#include "kit/building.hpp"

namespace art::citadel {

/// Flat masonry in courses `course` high, under merlons that are pointed so that they make no ledge.
void sculptRampart(Relief& stone, Area area, double z, int course);

/// A square pier from the foot of the relief, which narrows in steps to a barbed pinnacle at `top`.
void sculptButtress(Relief& stone, Vec top, double half, int course);

/// Half an arch, which springs from a pier at `low` and leans on a wall at `high`.
void sculptFlyer(Relief& stone, Vec low, Vec high, double thickness, int course);

/// A ragged banner that hangs from `top` and streams to the left, with the wind.
void sculptBanner(Relief& stone, Vec top, double half, double drop);

/// A crag that widens from `top` to the foot of the relief. It wants eroding afterward.
void sculptCrag(Relief& rock, Random& random, Vec top, double half);

/// Takes `steps` off the tone of everything but the fires.
void darken(Relief& relief, double steps);

}  // namespace art::citadel
