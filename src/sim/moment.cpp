#include "sim/moment.hpp"

#include <cmath>

#include "view/camera.hpp"
#include "view/repeat.hpp"

namespace duskhorn {
namespace {

double length(const Clip& clip) { return static_cast<double>(clip.frames.size()); }

/// Which frame of `clip` shows, as a number that may run off either end.
double progress(const Actor& actor, const Clip& clip, const Tuning& tuning) {
    const double byTime = static_cast<double>(actor.poseTicks) * clip.fps / ticksPerSecond;
    switch (actor.pose) {
        case Pose::Idle: return wrap(byTime, length(clip));
        // By distance, not time: that is what keeps a planted foot in its place at any speed.
        case Pose::Run: return wrap(actor.stride / clip.stride, length(clip));
        case Pose::Air: return (1 - actor.rise / takeOffSpeed(tuning)) / 2 * length(clip);
        case Pose::StandUp: return length(clip) - byTime;
        default: return byTime;
    }
}

const Clip& clipFor(Pose pose, const Clips& clips) {
    switch (pose) {
        case Pose::Run: return clips.run;
        case Pose::Turn: return clips.turn;
        case Pose::Crouch:
        case Pose::StandUp: return clips.crouch;
        case Pose::Air: return clips.jump;
        case Pose::Land: return clips.land;
        default: return clips.idle;
    }
}

int cellFor(const Actor& actor, const ActorSpec& spec) {
    const Clip& clip = clipFor(actor.pose, spec.clips);
    if (clip.frames.empty()) return spec.clips.idle.frames.front();
    const double frame = std::clamp(progress(actor, clip, spec.tuning), 0.0, length(clip) - 1);
    return clip.frames[static_cast<std::size_t>(frame)];
}

}  // namespace

Moment momentBetween(const World& before, const World& after, double share, const Action& action) {
    Actor hero = after.hero;
    hero.ground.x = std::lerp(before.hero.ground.x, hero.ground.x, share);
    hero.height = std::lerp(before.hero.height, hero.height, share);
    hero.stride = std::lerp(before.hero.stride, hero.stride, share);

    // From the same feet as are drawn, so that the camera never trails him.
    const Vec2 middle = hero.feet() - Vec2{0, action.hero.height / 2};
    const double tick = std::lerp(static_cast<double>(before.tick), static_cast<double>(after.tick), share);
    return {.camera = clampCamera(middle, action.view, action.world),
            .seconds = tick / ticksPerSecond,
            .hero = {hero.feet(), hero.ground.y, cellFor(hero, action.hero), hero.facing}};
}

}  // namespace duskhorn
