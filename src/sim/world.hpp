// The state of play, and the tick that moves it on. The same input always gives the same state:
// there is no clock, device or chance in here.
#pragma once

#include <cstdint>

#include "sim/action.hpp"

namespace duskhorn {

constexpr int ticksPerSecond = 60;

/// What the player is asking for during one tick.
struct Input {
    bool left = false;
    bool right = false;
    bool down = false;
    bool jump = false;         ///< Held.
    bool jumpPressed = false;  ///< Went down since the last tick.

    friend bool operator==(Input, Input) = default;
};

enum class Facing : std::int8_t { Left = -1, Right = 1 };

enum class Pose : std::uint8_t { Idle, Run, Turn, Crouch, StandUp, Air, Land };

struct Actor {
    Vec2 ground;        ///< x and depth. On side ground the depth is always the floor's y.
    double height = 0;  ///< Of his feet, above the ground.
    double speed = 0;   ///< Pixels a second, to the right.
    double rise = 0;    ///< Pixels a second, upward.
    Facing facing = Facing::Right;
    Pose pose = Pose::Idle;
    std::int64_t poseTicks = 0;  ///< Since the pose began.
    double stride = 0;           ///< Pixels of ground covered in this run; negative while he backs.
    int jumpAllowed = 0;         ///< Ticks left in which he may take off.
    int jumpWanted = 0;          ///< Ticks left for which a press is remembered.

    Vec2 feet() const { return {ground.x, ground.y - height}; }

    friend bool operator==(const Actor&, const Actor&) = default;
};

struct World {
    std::int64_t tick = 0;
    Actor hero;

    friend bool operator==(const World&, const World&) = default;
};

/// The hero at rest, with his feet exactly here.
World worldWithHeroAt(const Action& action, Vec2 feet);

/// The level's first state.
World startWorld(const Action& action);

/// One sixtieth of a second.
void step(World& world, const Action& action, Input input);

/// How fast a jump leaves the ground, in pixels a second.
double takeOffSpeed(const Tuning& tuning);

}  // namespace duskhorn
