// Finds and lights what each pixel sees of a figure, by marching rays through its shapes.
#pragma once

#include "kit/band.hpp"
#include "kit/figure.hpp"
#include "kit/grid.hpp"

namespace art {

/// A pixel of a figure before it has a colour.
struct Texel {
    const Material* material = nullptr;  ///< Null where there is nothing.
    int part = 0;
    int muscle = 0;
    double depth = 0;
    int level = 0;       ///< A step on the material's ramp.
    bool rim = false;    ///< Faces the back light.
    bool drawn = false;  ///< From a drawing, so not to be tidied.

    bool filled() const { return material != nullptr; }
};

struct Sampling {
    bool grounded = false;  ///< What sinks below y = 1 is buried, leaving a row for the outline.
    bool oneRay = false;    ///< A pixel, in place of nine: enough for a figure with no thin parts.
    Band band{};            ///< `inked` shrinks the figure and its cell to this size before any ray is cast.
};

/// `cell` is in screen directions (y down) about the figure's origin.
Grid<Texel> march(const Figure& figure, Area cell, Sampling sampling);

}  // namespace art
