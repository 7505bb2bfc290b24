// The caverns' kinds of stone, and the light on them.
#pragma once

#include "kit/canvas.hpp"
#include "kit/rock.hpp"

namespace art::caverns {

/// A boulder with chiselled faces. One seed gives the same stone wherever it is put.
void sculptCrag(Relief& rock, int seed, Vec centre, Vec radii, double tone = 0);

/// A stalactite or stalagmite, tapering from `root` to row `tipY`.
void sculptDripstone(Relief& rock, Random& random, Knot root, double tipY);

/// One dripstone with lesser ones crowding round it. `reach` is negative for those that stand.
void sculptDripstones(Relief& rock, Random& random, Knot root, double reach);

/// Where a stalactite has met its stalagmite. `waist` is the narrowest place.
void sculptColumn(Relief& rock, Random& random, Knot waist, double roofY, double floorY);

/// About 0 in a crack, 2.5 on a face and 5 on a top.
double stoneTone(const Relief& rock, int x, int y);

/// The whole relief in one ramp, `lighter` steps up it.
Canvas litStone(const Relief& rock, const Ramp& ramp, double lighter);

}  // namespace art::caverns
