// A glowing parasol seen from below: a dark spotted dome, burning gills, and a stalk lit from its top.
#pragma once

#include "kit/canvas.hpp"

namespace art::caverns {

struct Mushroom {
    Vec foot;
    double height = 0;
    double radius = 0;
    double lean = 0;   ///< How far the cap is to the right of the foot.
    double dome = 1;   ///< The cap's height as a share of its radius.
    double phase = 0;  ///< From 0 to 1 through a loop, in which the gills throb and beads slide down.
};

void paintMushroom(Canvas& canvas, const Ramp& ramp, const Mushroom& mushroom);

}  // namespace art::caverns
