// A hazard that drops when the hero comes under it, and shatters.
#include "sim/behaviours/actor_context.hpp"

namespace duskhorn::behaviours::fall {
namespace {

bool isHeroBelow(const ActorContext& context) {
    const double below = context.toHero().y;
    return below > 0 && below < context.playfield.view.y && context.isHeroInRange() &&
           std::abs(context.depthToHero()) <= context.spec.tuning.sight * foreshortening &&
           context.hasLineOfSight();
}

/// Debris warns from the spot where it will land, and then comes from above the screen.
void liftDebris(const ActorContext& context) {
    Actor& self = context.self();
    if (self.grounded && floorWithin(1, self, context.playfield))
        moveVertically(context.playfield.view.y, self, context.playfield);
}

bool drop(const ActorContext& context) {
    applyGravity(context.self(), context.playfield, context.spec.tuning.gravity);
    if (context.self().grounded) context.setPose(poses::die);
    return context.self().isAlive();
}

}  // namespace

extern const Behaviour behaviour{
    .word = "fall",
    .role = Role::Hazard,
    .isDebris = true,
    .breaksOnHit = true,
    .notices = isHeroBelow,
    .begin = liftDebris,
    .attack = drop,
};

}  // namespace duskhorn::behaviours::fall
