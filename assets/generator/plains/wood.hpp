// Trunks, limbs and roots. A limb is a rope of twisting strands, so the bark follows the wood by
// construction.
#pragma once

#include "kit/canvas.hpp"
#include "kit/random.hpp"
#include "kit/relief.hpp"

namespace art::plains {

/// A mass of leaves, by the middle of its underside.
struct Crown {
    Vec base;
    Vec radii;
};

/// A tree's design, about its foot at (0, 0). The first limb is the trunk.
struct Skeleton {
    std::vector<Path> limbs;
    std::vector<Crown> crowns;
};

/// Moved to stand on row `footY`. A negative `scale.x` mirrors it, before it is lit.
Skeleton placed(Skeleton tree, Vec scale, double footY);

void sculptLimb(Relief& wood, Random& random, const Path& knots);

/// `open` is 1 in full sun and 0 in deep shade.
double barkTone(const Relief& wood, int x, int y, double open);

/// Paints the limbs, the roots and the twigs that carry each crown.
void paintWood(Canvas& canvas, Random& random, const Ramp& bark, const Skeleton& tree);

}  // namespace art::plains
