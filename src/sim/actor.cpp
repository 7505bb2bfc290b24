#include "sim/actor.hpp"

#include "view/repeat.hpp"

namespace duskhorn {
namespace {

double length(const Clip& clip) { return static_cast<double>(clip.frames.size()); }

double framesPlayed(const Actor& actor, const Clip& clip) {
    return static_cast<double>(actor.poseTicks) * clip.fps / ticksPerSecond;
}

/// Which frame of `clip` shows, as a number that may run off either end.
double progress(const Actor& actor, const Clip& clip, const ActorSpec& spec) {
    const double byTime = framesPlayed(actor, clip);
    // By distance, not time: that is what keeps a planted foot in its place at any speed.
    const Clips& clips = spec.clips;
    if (&clip == &clips.run || &clip == &clips.runToward || &clip == &clips.runAway || &clip == &clips.climb)
        return wrap(actor.stride / clip.stride, length(clip));
    if (actor.pose == Pose::Air || (actor.pose == Pose::Attack && spec.behaviour == Behaviour::Leap))
        return (1 - actor.upSpeed / takeOffSpeed(spec.tuning)) / 2 * length(clip);
    if (actor.pose == Pose::StandUp) return length(clip) - byTime;
    const bool loops = &clip == &clips.idle || actor.pose == Pose::Idle || actor.pose == Pose::Stunned ||
                       (actor.pose == Pose::Attack && !clip.strike && spec.behaviour != Behaviour::Throw);
    return loops ? wrap(byTime, length(clip)) : byTime;
}

/// The view from the front or the back, if he is heading that way and has one.
const Clip& asHeaded(const Actor& actor, const Clips& clips, Clip Clips::* side, Clip Clips::* toward,
                     Clip Clips::* away) {
    constexpr double sidelong = 0.3;
    const Clip& turned = clips.*(actor.heading.y > 0 ? toward : away);
    return std::abs(actor.heading.y) < sidelong || turned.frames.empty() ? clips.*side : turned;
}

Rect inWorld(const Rect& box, const Actor& actor, const ActorSpec& spec) {
    const Interval x = actor.facing == Facing::Right ? box.x : Interval{-box.x.end, -box.x.begin};
    return moved(Rect{x, box.y} * scaleOf(actor, spec), actor.feet());
}

}  // namespace

const Clip& clipOf(const Actor& actor, const ActorSpec& spec) {
    const Clips& clips = spec.clips;
    switch (actor.pose) {
        case Pose::Run:
            if (clips.run.frames.empty() && actor.kind != heroKind) return clips.idle;
            return asHeaded(actor, clips, &Clips::run, &Clips::runToward, &Clips::runAway);
        case Pose::Turn: return clips.turn;
        case Pose::Crouch:
        case Pose::StandUp: return clips.crouch;
        case Pose::Air: return clips.jump;
        case Pose::Land: return clips.land;
        case Pose::Climb: return clips.climb;
        case Pose::Punch: return clips.punch;
        case Pose::LowPunch: return clips.lowPunch;
        case Pose::Kick: return clips.kick;
        case Pose::Hurt: return clips.hurt;
        case Pose::Die: return clips.die;
        case Pose::Warn: return clips.warn;
        case Pose::Attack: return clips.attack.frames.empty() ? clips.run : clips.attack;
        case Pose::Stunned: return clips.stunned;
        case Pose::Recover: return clips.recover;
        case Pose::BreathWarn: return clips.breathWarn;
        case Pose::Breath: return clips.breath;
        case Pose::RoarWarn: return clips.roarWarn;
        case Pose::Roar: return clips.roar;
        default: return asHeaded(actor, clips, &Clips::idle, &Clips::idleToward, &Clips::idleAway);
    }
}

int cellOf(const Actor& actor, const ActorSpec& spec) {
    const Clip& clip = clipOf(actor, spec);
    if (clip.frames.empty()) return spec.clips.idle.frames.front();
    return clip
        .frames[static_cast<std::size_t>(std::clamp(progress(actor, clip, spec), 0.0, length(clip) - 1))];
}

Rect standingBox(const Actor& actor, const ActorSpec& spec) {
    return inWorld({{-spec.width / 2, spec.width / 2}, {-spec.height, 0}}, actor, spec);
}

Rect bodyBox(const Actor& actor, const ActorSpec& spec) {
    const auto& body = clipOf(actor, spec).body;
    return body ? inWorld(*body, actor, spec) : standingBox(actor, spec);
}

std::optional<Rect> strikeBox(const Actor& actor, const ActorSpec& spec) {
    const Clip& clip = clipOf(actor, spec);
    if (clip.strike) {
        const double frame = framesPlayed(actor, clip);
        if (frame < clip.strike->from || frame >= clip.strike->to + 1) return std::nullopt;
        return inWorld(clip.strike->box, actor, spec);
    }
    // Nothing hurts by a mere touch, or a threat could come unannounced.
    const bool hurts = spec.behaviour == Behaviour::Missile
                           ? actor.isAlive()
                           : actor.pose == Pose::Attack && spec.behaviour != Behaviour::Throw;
    return hurts ? std::optional(bodyBox(actor, spec)) : std::nullopt;
}

}  // namespace duskhorn
