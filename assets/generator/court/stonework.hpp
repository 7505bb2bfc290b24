// The court's masonry: broken walls, slabs and columns that show their tops, and the moonlight on them.
#pragma once

#include "kit/building.hpp"
#include "kit/column.hpp"

namespace art::court {

/// Courses of whole stones from the foot of the relief up to a curve through `skyline`, whose x must rise.
void layRuin(Relief& stone, Random& random, const Path& skyline, double course, double tone);

/// A block with `depth` rows of its top face above it.
void sculptSlab(Relief& stone, Random& random, const Block& block, int depth);

/// A column with a square slab on its capital.
void sculptPillar(Relief& stone, Random& random, const Column& column);

/// A column snapped off at its `top`.
void sculptStump(Relief& stone, Random& random, const Column& column);

/// Mossy sandstone that stands on the last row of the relief.
Canvas lightSandstone(const Relief& stone);

}  // namespace art::court
