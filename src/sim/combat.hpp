// What happens where the hero and the others touch: blows, wounds and pickups.
#pragma once

#include "sim/world.hpp"

namespace duskhorn {

/// His blows are settled first, so a tie goes to the player.
void resolveCombat(World& world, const Playfield& playfield);

}  // namespace duskhorn
