// How the hero responds to the player's input.
#pragma once

#include "sim/world.hpp"

namespace duskhorn {

/// A press that comes a little early, or during a hit-stop, is kept until it can be used.
void bufferPresses(World& world, const Playfield& playfield, Input input);

void moveHero(World& world, const Playfield& playfield, Input input);

}  // namespace duskhorn
