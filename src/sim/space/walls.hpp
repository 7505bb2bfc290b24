// What walls keep apart. Sight, blows, pickups, doors and checkpoints all ask here, on every kind of ground.
#pragma once

#include "sim/actor.hpp"

namespace duskhorn {

/// Whether no wall stands between their middles. One that either is built into, as a trap may be, does not
/// count.
bool canSee(const Actor& a, const Actor& b, const Playfield& playfield);

/// The same for a blow or a touch, whose boxes meet in `where`.
bool canTouch(const Actor& a, const Actor& b, const Rect& where, const Playfield& playfield);

/// Whether its body could be moved to stand at `feet`, which are near, without going far round.
bool canReach(const Actor& actor, Vec2 feet, const Playfield& playfield);

}  // namespace duskhorn
