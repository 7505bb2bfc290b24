// Moving an actor through the terrain. Once one is placed, only `moveAcross` and `moveVertically` change
// where it is. Both are swept, so no speed can take it through a wall.
#pragma once

#include "sim/actor.hpp"

namespace duskhorn {

/// `value` after one tick's change toward `target`.
double approach(double value, double target, double ratePerSecond);

/// The nearest x that keeps the whole body inside the level. On isometric ground, the grid does that.
double insideWorld(const Playfield& playfield, const ActorSpec& spec, double x);

/// One who walks goes up or down a step of this many pixels without a jump or a fall.
constexpr double stepHeight = 4;

/// The height of the highest footing under the actor, if it is within `reach` below its feet.
std::optional<double> floorWithin(double reach, const Actor& actor, const Playfield& playfield,
                                  Footing footing = Footing::Any);

/// Moves it across, and in depth if the ground has any. False if it is stopped or turned aside.
bool moveAcross(Vec2 distance, Actor& actor, const Playfield& playfield);

/// Moves it over the ground and its steps by a tick of its speed, which is lost if it is stopped. Returns the
/// move.
Vec2 moveAlong(Actor& actor, const Playfield& playfield);

/// Whether its body is where no move could have taken it.
bool isInWall(const Actor& actor, const Playfield& playfield);

/// Moves it up, or down if `distance` is negative. False if it meets something, and stops there.
bool moveVertically(double distance, Actor& actor, const Playfield& playfield,
                    Footing footing = Footing::Any);

/// A tick of gravity, which also settles whether it is grounded.
void applyGravity(Actor& actor, const Playfield& playfield, double gravity);

}  // namespace duskhorn
