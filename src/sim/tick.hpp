// The steps of a tick, in the order in which `step` takes them.
#pragma once

#include "sim/world.hpp"

namespace duskhorn {

/// A press that comes a little early, or during a hit-stop, is kept until it can be used.
void bufferPresses(World& world, const Playfield& playfield, Input input);

void moveHero(World& world, const Playfield& playfield, Input input);

/// One tick of the actor at this index, by its behaviour.
void updateActor(std::size_t index, World& world, const Playfield& playfield);

/// Hits, wounds and pickups. The hero's hits are settled first, so a tie goes to the player.
void resolveCombat(World& world, const Playfield& playfield);

}  // namespace duskhorn
