// How actors move, see and reach: the one interface to space, the same on every kind of ground.
//
// Once an actor is placed, only `moveAcross` and `moveVertically` change where it is. Both are swept, so no
// speed can take it through a wall.
#pragma once

#include "sim/actor.hpp"

namespace duskhorn {

// ---- Placing.

/// The nearest x that keeps the whole body inside the level.
double insideWorld(const Playfield& playfield, const ActorSpec& spec, double x);

/// The `ground.y` of an actor whose feet are here. On ground with depth, it is taken to be standing.
double depthAt(Vec2 feet, const Playfield& playfield);

/// Takes an actor from an earlier version of the level to the nearest position that this one has.
void carryOver(Actor& actor, const Playfield& playfield);

/// Whether its body is where no move could have taken it.
bool isInWall(const Actor& actor, const Playfield& playfield);

// ---- Moving.

/// A walker goes up or down a step of this many pixels without a jump or a fall.
constexpr double stepHeight = 4;

/// The height of the highest floor under the actor, if it is within `reach` below its feet.
std::optional<double> floorWithin(double reach, const Actor& actor, const Playfield& playfield,
                                  Footing footing = Footing::Any);

/// Moves it sideways, and in depth if the ground has any. False if it is stopped or turned aside.
bool moveAcross(Vec2 distance, Actor& actor, const Playfield& playfield);

/// Moves it up, or down if `distance` is negative. False if it meets something, and stops there.
bool moveVertically(double distance, Actor& actor, const Playfield& playfield,
                    Footing footing = Footing::Any);

/// Moves it over the ground and its steps by one tick of its speed, which it loses if it is stopped. Returns
/// the move.
Vec2 moveAlong(Actor& actor, const Playfield& playfield);

/// One tick of gravity, which also settles whether it is grounded.
void applyGravity(Actor& actor, const Playfield& playfield, double gravity);

// ---- Seeing.

/// Whether no wall stands between their middles. A wall that either is built into, as a trap may be, does
/// not count.
bool canSee(const Actor& a, const Actor& b, const Playfield& playfield);

/// The same for a hit or a touch, whose boxes meet in `where`.
bool canTouch(const Actor& a, const Actor& b, const Rect& where, const Playfield& playfield);

// ---- Reaching.

/// Whether it touches an area; on ground with depth, whether it stands in it.
bool isIn(const Rect& area, const Actor& actor, const Playfield& playfield);

/// Whether it is near enough to use a door that stands at `feet`. Walls are left to `canReach`.
bool isAt(Vec2 feet, const Actor& actor, const Playfield& playfield);

/// The same for a checkpoint, which also counts if the actor jumps over it or goes by at another depth.
bool isPassing(Vec2 feet, const Actor& actor, const Playfield& playfield);

/// Whether its body could be moved to stand at `feet`, which are near, without a long detour.
bool canReach(const Actor& actor, Vec2 feet, const Playfield& playfield);

/// As `findPath`, from where the actor stands. Nothing on ground where cells cannot be clicked.
std::optional<std::vector<GridCell>> pathTo(GridCell cell, const Actor& actor, const Playfield& playfield);

}  // namespace duskhorn
