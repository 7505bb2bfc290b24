#include "sim/world.hpp"

#include <cmath>

#include "view/camera.hpp"

namespace duskhorn {
namespace {

constexpr double tickSeconds = 1.0 / ticksPerSecond;

int toTicks(double seconds) { return static_cast<int>(std::lround(seconds * ticksPerSecond)); }

int duration(const Clip& clip) { return toTicks(static_cast<double>(clip.frames.size()) / clip.fps); }

int wishedDirection(Input input) { return (input.right ? 1 : 0) - (input.left ? 1 : 0); }

double approach(double value, double target, double ratePerSecond) {
    const double most = ratePerSecond * tickSeconds;
    return std::clamp(target, value - most, value + most);
}

/// The nearest x that keeps the whole body inside the level.
double insideWorld(const Action& action, double x) {
    return keepInside(x, action.hero.width, action.world.x);
}

/// The height of the highest footing at or below the actor's feet.
double footing(const Action& action, const Actor& actor) {
    const Interval body = Interval{-0.5, 0.5} * action.hero.width + actor.ground.x;
    double best = 0;
    for (const Platform& platform : action.platforms) {
        const double top = action.floor - platform.position.y;
        if (top <= actor.height && body.overlaps({platform.position.x, platform.position.x + platform.width}))
            best = std::max(best, top);
    }
    return best;
}

void enter(Actor& actor, Pose pose, std::int64_t ticks = 0) {
    if (actor.pose == pose) return;
    actor.pose = pose;
    actor.poseTicks = ticks;
    actor.stride = 0;
}

void steerInAir(Actor& actor, const Tuning& tuning, int direction) {
    if (direction != 0) actor.facing = static_cast<Facing>(direction);
    actor.speed = approach(actor.speed, direction * tuning.runSpeed, tuning.airAcceleration);
}

/// He brakes before he turns or crouches, and does both on the spot, so his feet never skid.
void steerOnGround(Actor& actor, const ActorSpec& spec, Input input) {
    const int direction = wishedDirection(input);
    const bool reversing = direction != 0 && static_cast<Facing>(direction) != actor.facing;
    if (reversing && actor.speed == 0) {
        actor.facing = static_cast<Facing>(direction);
        if (!input.down) {
            actor.pose = Pose::Turn;
            actor.poseTicks = 0;
        }
    }
    const bool turning = actor.pose == Pose::Turn && actor.poseTicks < duration(spec.clips.turn);
    const double target = reversing || turning || input.down ? 0 : direction * spec.tuning.runSpeed;
    const bool speedingUp = target != 0 && target * actor.speed >= 0;
    actor.speed = approach(actor.speed, target, speedingUp ? spec.tuning.acceleration : spec.tuning.braking);
}

void jumpIfAsked(Actor& actor, const Tuning& tuning, Input input) {
    // Each count has one more than its grace, for the tick on which it is set.
    if (actor.pose != Pose::Air) actor.jumpAllowed = toTicks(tuning.lateJump) + 1;
    if (input.jumpPressed) actor.jumpWanted = toTicks(tuning.earlyJump) + 1;
    if (actor.jumpAllowed > 0 && actor.jumpWanted > 0) {
        actor.rise = takeOffSpeed(tuning);
        actor.jumpAllowed = actor.jumpWanted = 0;
        enter(actor, Pose::Air);
    }
    actor.jumpAllowed = std::max(0, actor.jumpAllowed - 1);
    actor.jumpWanted = std::max(0, actor.jumpWanted - 1);
}

/// Returns the distance moved to the right.
double moveSideways(Actor& actor, const Action& action) {
    const double from = actor.ground.x;
    const double wanted = from + actor.speed * tickSeconds;
    actor.ground.x = insideWorld(action, wanted);
    if (actor.ground.x != wanted) actor.speed = 0;
    return actor.ground.x - from;
}

void fall(Actor& actor, const Action& action, Input input) {
    const double below = footing(action, actor);
    if (actor.height > below) enter(actor, Pose::Air);
    if (actor.pose != Pose::Air) return;

    const Tuning& tuning = action.hero.tuning;
    const double gravity = actor.rise > 0 && !input.jump ? tuning.shortHopGravity : tuning.gravity;
    const double rise = std::max(actor.rise - gravity * tickSeconds, -tuning.fallSpeed);
    actor.height += (actor.rise + rise) / 2 * tickSeconds;  // The mean speed makes the arc exact.
    actor.rise = rise;
    if (actor.height > below) return;
    actor.height = below;
    actor.rise = 0;
    enter(actor, Pose::Land);
}

void chooseGroundPose(Actor& actor, const Clips& clips, Input input, double moved) {
    const auto playing = [&](Pose pose, const Clip& clip) {
        return actor.pose == pose && actor.poseTicks < duration(clip);
    };
    // Crouching and standing up are one clip; each takes over at the frame that the other had reached.
    const auto mirrored = std::max<std::int64_t>(0, duration(clips.crouch) - actor.poseTicks);
    if (moved != 0) {
        enter(actor, Pose::Run);
        actor.stride += moved * static_cast<int>(actor.facing);
    } else if (input.down) {
        enter(actor, Pose::Crouch, actor.pose == Pose::StandUp ? mirrored : 0);
    } else if (actor.pose == Pose::Crouch) {
        enter(actor, Pose::StandUp, mirrored);
    } else if (!playing(Pose::Turn, clips.turn) && !playing(Pose::Land, clips.land) &&
               !playing(Pose::StandUp, clips.crouch)) {
        enter(actor, Pose::Idle);
    }
}

}  // namespace

double takeOffSpeed(const Tuning& tuning) { return std::sqrt(2 * tuning.gravity * tuning.jumpHeight); }

World worldWithHeroAt(const Action& action, Vec2 feet) {
    return {.tick = 0, .hero = {.ground = {feet.x, action.floor}, .height = action.floor - feet.y}};
}

World startWorld(const Action& action) {
    return worldWithHeroAt(action, {insideWorld(action, action.start.x), action.start.y});
}

void step(World& world, const Action& action, Input input) {
    Actor& hero = world.hero;
    ++world.tick;
    ++hero.poseTicks;

    jumpIfAsked(hero, action.hero.tuning, input);
    if (hero.pose == Pose::Air)
        steerInAir(hero, action.hero.tuning, wishedDirection(input));
    else
        steerOnGround(hero, action.hero, input);
    const double moved = moveSideways(hero, action);
    fall(hero, action, input);
    if (hero.pose != Pose::Air) chooseGroundPose(hero, action.hero.clips, input, moved);
}

}  // namespace duskhorn
