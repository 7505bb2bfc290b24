// How the arrow keys and clicks steer the hero: one way on side ground, and another on ground with depth.
#pragma once

#include "sim/world.hpp"

namespace duskhorn {

struct Steering {
    /// Up and Down walk in depth. Otherwise Down crouches, and Up asks for a door.
    bool walksInDepth;

    /// Sets the hero's speeds, and the way that he faces, for this tick.
    void (*steer)(World& world, const Playfield& playfield, Input input);

    /// Whether a punch is to be the low one.
    bool (*punchesLow)(const World& world, const Playfield& playfield, Input input);

    /// How far a move carries his run clip forward, in pixels.
    double (*strideOf)(Vec2 move, const Actor& hero);
};

const Steering& steeringOn(const Ground& ground);

/// Sets out for a cell that has been clicked, or says that there is no way.
void setOutFor(GridCell cell, World& world, const Playfield& playfield);

}  // namespace duskhorn
