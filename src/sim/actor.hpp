// One actor's state, and what follows from it and its JSON: its clip, its frame and its boxes.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "sim/playfield.hpp"

namespace duskhorn {

constexpr int ticksPerSecond = 60;
constexpr double tickSeconds = 1.0 / ticksPerSecond;

inline int toTicks(double seconds) { return static_cast<int>(std::lround(seconds * ticksPerSecond)); }
inline int duration(const Clip& clip) { return toTicks(clip.seconds()); }

/// `value` after one tick's change toward `target`.
constexpr double approach(double value, double target, double ratePerSecond) {
    const double most = ratePerSecond * tickSeconds;
    return std::clamp(target, value - most, value + most);
}

enum class Pose : std::uint8_t {
    Idle,
    Run,
    Turn,
    Crouch,
    StandUp,
    Air,
    Land,
    Climb,
    Punch,
    LowPunch,
    Kick,
    Hurt,
    Die,
    Warn,
    Attack,
    Stunned,
    Recover,
    BreathWarn,
    Breath,
    RoarWarn,
    Roar,
    Gone,  ///< It is taken out of the world at the end of the tick.
};

struct Actor {
    Vec2
        ground;  ///< Where he stands, projected: x, and the y that is his depth. On side ground, the floor's.
    double height = 0;      ///< Of his feet, above the ground.
    double speed = 0;       ///< Pixels a second, to the right.
    double depthSpeed = 0;  ///< Pixels a second, down the screen in depth.
    double upSpeed = 0;     ///< Pixels a second, upward.
    bool grounded = true;
    Facing facing = Facing::Right;
    Vec2 heading{};  ///< On ground with depth, the way that he last went: a unit, or 0 for as he faces.
    int band = 0;
    Pose pose = Pose::Idle;
    std::int64_t poseTicks = 0;  ///< Since the pose began.
    double stride = 0;           ///< Pixels covered in this run or climb; negative while he backs.

    int kind = heroKind;
    int id = 0;  ///< Rises through the world's list.
    int health = 1;
    int invulnerableTicks = 0;  ///< Ticks left in which it cannot be hurt.
    int flashTicks = 0;         ///< Ticks left for which it shines from a blow.

    int coyoteTicks = 0;        ///< Ticks left in which he may take off.
    int jumpBufferTicks = 0;    ///< Ticks left for which a press is remembered.
    int attackBufferTicks = 0;  ///< The same.

    double homeHeight = 0;    ///< The height at which it began.
    double targetHeight = 0;  ///< The height that a swoop is making for.
    int attacks = 0;          ///< That it has begun.
    int wave = -1;            ///< The one that brought it, if any.
    bool final = false;

    Vec2 feet() const { return {ground.x, ground.y - height}; }
    int direction() const { return static_cast<int>(facing); }
    bool isAlive() const { return pose != Pose::Die && pose != Pose::Gone; }

    friend bool operator==(const Actor&, const Actor&) = default;
};

/// Of the sheet that shows in its band. Its boxes and its pace go by this too.
inline double scaleOf(const Actor& actor, const ActorSpec& spec) {
    return spec.sheet(spec.sheetNumber(actor.band)).scale;
}

const Clip& clipOf(const Actor& actor, const ActorSpec& spec);

/// The cell of its sheet that shows.
int cellOf(const Actor& actor, const ActorSpec& spec);

/// Its clip has been played through once.
inline bool hasPlayed(const Actor& actor, const ActorSpec& spec) {
    return actor.poseTicks >= duration(clipOf(actor, spec));
}

/// These three are in the world. The first is what terrain stops, and the second what blows can hit.
Rect standingBox(const Actor& actor, const ActorSpec& spec);
Rect bodyBox(const Actor& actor, const ActorSpec& spec);
std::optional<Rect> strikeBox(const Actor& actor, const ActorSpec& spec);

/// How fast a jump leaves the ground, in pixels a second.
inline double takeOffSpeed(const Tuning& tuning) { return std::sqrt(2 * tuning.gravity * tuning.jumpHeight); }

/// The dragon's second phase.
inline bool isEnraged(const Actor& actor, const ActorSpec& spec) {
    return spec.behaviour == Behaviour::Dragon && 2 * actor.health <= spec.health;
}

}  // namespace duskhorn
