// An enemy that jumps to where the hero stands.
#include "sim/behaviours/actor_context.hpp"

namespace duskhorn::behaviours::leap {
namespace {

void takeOff(const ActorContext& context) {
    Actor& self = context.self();
    const Tuning& tuning = context.spec.tuning;
    context.faceHero();
    self.upSpeed = takeOffSpeed(tuning);
    self.grounded = false;

    const auto speedToCover = [&](double distance, double most) {
        return std::clamp(distance * tuning.gravity / (2 * self.upSpeed), -most, most);
    };
    self.speed = speedToCover(context.toHero().x, tuning.runSpeed);
    self.depthSpeed = speedToCover(context.depthToHero(), tuning.runSpeed * foreshortening);
}

bool flyUntilLanding(const ActorContext& context) {
    moveAlong(context.self(), context.playfield);
    return !context.self().grounded;
}

}  // namespace

extern const Behaviour behaviour{
    .word = "leap",
    .attackTiming = Timing::ByArc,
    .begin = takeOff,
    .attack = flyUntilLanding,
};

}  // namespace duskhorn::behaviours::leap
