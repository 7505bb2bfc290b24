// The plan of the court's floor: which stone lies under each pixel, before any light or weather.
#pragma once

#include "kit/colour.hpp"

namespace art::court {

constexpr Ramp pavingRamp{0x0e142c, 0x18223e, 0x243250, 0x344262, 0x495472, 0x646880, 0x88828e, 0xb4a8a0};

struct Flag {
    int id = 0;  ///< A joint runs wherever this changes.
    const Ramp* ramp = &pavingRamp;
    double tone = 0;
    bool inlaid = false;  ///< Part of the mosaic, on which nothing grows.
};

Flag flagAt(int x, int y);

/// Pixels across the screen for each one down, along the joints and the shadows.
constexpr double slant = 0.8;

}  // namespace art::court
