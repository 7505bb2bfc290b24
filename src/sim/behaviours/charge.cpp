// An enemy that runs at the hero along the ground.
#include "sim/behaviours/actor_context.hpp"

namespace duskhorn::behaviours::charge {
namespace {

/// It ignores a hero who is farther above or below than he can jump.
bool notices(const ActorContext& context) {
    return std::abs(context.toHero().y) <= context.playfield.hero.tuning.jumpHeight + 1 &&
           context.isHeroInRange() && context.isHeroInLane() && context.hasLineOfSight();
}

}  // namespace

extern const Behaviour behaviour{
    .word = "charge",
    .notices = notices,
    .pursue = [](const ActorContext& context) { context.closeIn(); },
    .attack = [](const ActorContext& context) { return context.runPastHero(); },
};

}  // namespace duskhorn::behaviours::charge
