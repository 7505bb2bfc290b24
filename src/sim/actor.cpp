#include "sim/actor.hpp"

#include "view/repeat.hpp"

namespace duskhorn {
namespace {

double length(const Clip& clip) { return static_cast<double>(clip.frames.size()); }

double framesPlayed(const Actor& actor, const Clip& clip) {
    return static_cast<double>(actor.poseTicks) * clip.fps / ticksPerSecond;
}

/// The view from the front or the back, if the actor is heading that way and has one.
const Pose& asHeaded(const Actor& actor, const Clips& clips, const Pose& toward, const Pose& away) {
    constexpr double sidelong = 0.3;
    if (std::abs(actor.heading.y) < sidelong) return actor.pose;
    const Pose& turned = actor.heading.y > 0 ? toward : away;
    return clips.has(turned) ? turned : actor.pose;
}

/// The pose whose clip shows. It is the actor's own, unless another stands in for it.
const Pose& shownPose(const Actor& actor, const Clips& clips) {
    const Pose& pose = actor.pose;
    if (pose == poses::idle) return asHeaded(actor, clips, poses::idleToward, poses::idleAway);
    if (pose == poses::run) {
        if (actor.kind != heroKind && !clips.has(pose)) return poses::idle;
        return asHeaded(actor, clips, poses::runToward, poses::runAway);
    }
    if (pose == poses::attack && !clips.has(pose)) return poses::run;
    return pose == poses::standUp ? poses::crouch : pose;
}

Timing timingOf(const Actor& actor, const Clip& clip, const ActorSpec& spec) {
    if (actor.pose == poses::standUp) return actor.pose.timing();
    const Pose& shown = shownPose(actor, spec.clips);
    if (shown != poses::attack) return shown.timing();
    // A strike box is live on given frames, so its clip cannot loop.
    const Timing timing = spec.behaviour->attackTiming;
    return clip.strike && timing == Timing::Loop ? Timing::Once : timing;
}

/// Which frame of `clip` shows, as a number that may run off either end.
double progress(const Actor& actor, const Clip& clip, const ActorSpec& spec) {
    switch (timingOf(actor, clip, spec)) {
        case Timing::Loop: return wrap(framesPlayed(actor, clip), length(clip));
        case Timing::ByDistance: return wrap(actor.stride / clip.stride, length(clip));
        case Timing::ByArc: return (1 - actor.upSpeed / takeOffSpeed(spec.tuning)) / 2 * length(clip);
        case Timing::Backward: return length(clip) - framesPlayed(actor, clip);
        case Timing::Once:
        case Timing::Strike: break;
    }
    return framesPlayed(actor, clip);
}

Rect inWorld(const Rect& box, const Actor& actor, const ActorSpec& spec) {
    const Interval x = actor.facing == Facing::Right ? box.x : Interval{-box.x.end, -box.x.begin};
    return moved(Rect{x, box.y} * scaleOf(actor, spec), actor.feet());
}

}  // namespace

const Clip& clipOf(const Actor& actor, const ActorSpec& spec) {
    return spec.clips[shownPose(actor, spec.clips)];
}

int cellOf(const Actor& actor, const ActorSpec& spec) {
    const Clip& clip = clipOf(actor, spec);
    if (clip.frames.empty()) return spec.clips[poses::idle].frames.front();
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
    // Most actors are not striking, so this comes before the search for their clip.
    if (actor.pose.timing() != Timing::Strike && spec.role() != Role::Missile) return std::nullopt;
    const Clip& clip = clipOf(actor, spec);
    if (clip.strike) {
        const double frame = framesPlayed(actor, clip);
        if (frame < clip.strike->from || frame >= clip.strike->to + 1) return std::nullopt;
        return inWorld(clip.strike->box, actor, spec);
    }
    // Nothing hurts by a mere touch, or a threat could come unannounced.
    const bool hurts = spec.role() == Role::Missile
                           ? actor.isAlive()
                           : actor.pose == poses::attack && spec.behaviour->bodyHurts;
    return hurts ? std::optional(bodyBox(actor, spec)) : std::nullopt;
}

}  // namespace duskhorn
