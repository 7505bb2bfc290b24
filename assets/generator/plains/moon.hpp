// The moon, which the plains see huge and low, and the court small and high.
#pragma once

#include "kit/canvas.hpp"

namespace art::plains {

struct Moon {
    Vec centre;
    double radius;
    Ramp ramp;
    Colour halo;
};

/// Whatever of it lies below row 100 sinks into the dusk.
Canvas paintMoonAndHalo(const Moon& moon);

}  // namespace art::plains
