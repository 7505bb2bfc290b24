// What lies in the grass: boulders, flowers, tussocks, and the shade of whatever stands on the floor.
#pragma once

#include "kit/canvas.hpp"
#include "kit/random.hpp"

namespace art::plains {

/// A leaning, pointed slab and its broken companions.
void paintBoulder(Canvas& canvas, Random& random, const Ramp& ramp, Vec foot, Vec size);

/// The luminous head of a flower, which has more petals on a taller stalk.
void paintBloom(Canvas& canvas, const Ramp& petals, Vec at, double stalkHeight);

/// Tall grass whose seed heads catch the last of the sun.
void paintTussock(Canvas& canvas, Random& random, Vec root, double height);

/// Dark grass in front of something that stands on the floor, `reach` pixels each side of x = 0.
void paintShade(Canvas& canvas, Random& random, double reach);

/// Long grass and its shade about the foot of a set piece, but for `doorway` pixels each side of x = 0.
void paintFooting(Canvas& canvas, Random& random, double reach, double doorway);

}  // namespace art::plains
