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

/// Ticks for which a dead enemy lies fading, once its clip has played.
constexpr int corpseFadeTicks = 24;

struct Actor {
    /// Where it stands, projected: x, and the y that is its depth. On side ground, that y is the floor's.
    Vec2 ground;
    double height = 0;      ///< Of its feet, above the ground.
    double speed = 0;       ///< Pixels a second, to the right.
    double depthSpeed = 0;  ///< Pixels a second, down the screen in depth.
    double upSpeed = 0;     ///< Pixels a second, upward.
    bool grounded = true;
    Facing facing = Facing::Right;
    Vec2 heading{};  ///< On ground with depth, the unit direction of its last move; 0 for as it faces.
    int band = 0;
    Pose pose = poses::idle;
    std::int64_t poseTicks = 0;  ///< Since the pose began.
    double stride = 0;           ///< Pixels covered in this run or climb; negative while it backs.

    int kind = heroKind;
    int id = 0;  ///< Rises through the world's list.
    int health = 1;
    int invulnerableTicks = 0;  ///< Ticks left in which it cannot be hurt.
    int flashTicks = 0;         ///< Ticks left for which it flashes after a hit.

    int coyoteTicks = 0;        ///< Ticks left in which the hero may still jump.
    int jumpBufferTicks = 0;    ///< Ticks left for which a press is remembered.
    int attackBufferTicks = 0;  ///< The same.

    double homeHeight = 0;    ///< The height at which it began.
    double targetHeight = 0;  ///< The height that an attack is aimed at.
    int attacks = 0;          ///< That it has begun.
    int wave = -1;            ///< The one that brought it, if any.
    bool final = false;

    Vec2 feet() const { return {ground.x, ground.y - height}; }
    int direction() const { return static_cast<int>(facing); }
    bool isAlive() const { return pose != poses::die && pose != poses::gone; }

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

/// These three are in the world. The first is what terrain stops, and the second what can be hit.
Rect standingBox(const Actor& actor, const ActorSpec& spec);
Rect bodyBox(const Actor& actor, const ActorSpec& spec);
std::optional<Rect> strikeBox(const Actor& actor, const ActorSpec& spec);

/// How fast a jump leaves the ground, in pixels a second.
inline double takeOffSpeed(const Tuning& tuning) { return std::sqrt(2 * tuning.gravity * tuning.jumpHeight); }

inline bool isEnraged(const Actor& actor, const ActorSpec& spec) {
    return spec.behaviour->isEnraged != nullptr && spec.behaviour->isEnraged(actor, spec);
}

}  // namespace duskhorn
