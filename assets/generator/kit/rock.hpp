// Stone to sculpt into a relief: natural spires and spans, and dressed blocks.
#pragma once

#include "kit/random.hpp"
#include "kit/relief.hpp"

namespace art {

/// An upright rock from its profile: the centre and half-width at each height.
void sculptSpire(Relief& rock, const Path& profile, int seed);

/// Rock along any curve, for arches and bridges.
void sculptSpan(Relief& rock, const Path& curve, int seed);

/// Breaks smooth rock into tilted facets and strata. At `scale` 1 a facet is about 8 by 19 pixels.
void erode(Relief& rock, int seed, double scale);

struct Block {
    Vec corner;  ///< Top left; z is the depth of its back.
    Vec size;
    double wear = 1;  ///< At 0 the edges are ruler-straight.
    double tone = 0;
};

/// A dressed stone with rounded corners, a bevel and a chipped face.
void sculptBlock(Relief& wall, Random& random, const Block& block);

}  // namespace art
