// Rock seen through mist: the air's own colour, a few steps darker.
#pragma once

#include "kit/canvas.hpp"
#include "kit/relief.hpp"

namespace art::caverns {

struct Distance {
    double tone = 0;      ///< Of a face turned to the viewer, half-way down.
    double contrast = 0;  ///< Steps of the air for each step of light on the stone.
    double mistY = 0;     ///< The row where the rock is palest.
};

Canvas seenThroughMist(const Relief& rock, const Distance& distance);

/// Stalactites all along the top, in clusters.
void sculptRoof(Relief& rock, int seed, double girth, double reach);

}  // namespace art::caverns
