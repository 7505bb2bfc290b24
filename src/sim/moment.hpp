// The world at an instant between two ticks: all that a frame needs to know of it.
#pragma once

#include "sim/world.hpp"

namespace duskhorn {

/// An actor as he is to be drawn.
struct Figure {
    Vec2 feet;
    double depth = 0;
    int cell = 0;  ///< Of his sheet.
    Facing facing = Facing::Right;
};

struct Moment {
    Vec2 camera;
    double seconds = 0;
    Figure hero;
};

/// `share` runs from 0, at `before`, to 1, at the tick after it.
Moment momentBetween(const World& before, const World& after, double share, const Action& action);

}  // namespace duskhorn
