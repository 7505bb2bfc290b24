// An enemy that hovers, and flies at the hero's head.
#include "sim/behaviours/actor_context.hpp"

namespace duskhorn::behaviours::swoop {
namespace {

/// It comes in with its feet this share of the hero's height above his: over a crouch, into a punch.
constexpr double headShare = 0.77;

void climbToward(double height, double speed, const ActorContext& context) {
    Actor& self = context.self();
    moveVertically(approach(self.height, height, speed) - self.height, self, context.playfield,
                   Footing::SolidOnly);
}

void flyHome(const ActorContext& context) {
    climbToward(context.self().homeHeight, context.spec.tuning.climbSpeed, context);
}

void aimAtHead(const ActorContext& context) {
    const Actor& hero = context.world.hero;
    const Playfield& playfield = context.playfield;
    context.self().targetHeight = floorWithin(playfield.view.y, hero, playfield).value_or(hero.height) +
                                  headShare * playfield.hero.height;
}

bool dive(const ActorContext& context) {
    climbToward(context.self().targetHeight, context.spec.tuning.climbSpeed * 2, context);
    return context.runPastHero();
}

}  // namespace

extern const Behaviour behaviour{
    .word = "swoop",
    .flies = true,
    .wait = flyHome,
    .notices = [](const ActorContext& context) { return context.isHeroInLane() && context.seesHero(); },
    .pursue = [](const ActorContext& context) { context.closeIn(); },
    .begin = aimAtHead,
    .attack = dive,
};

}  // namespace duskhorn::behaviours::swoop
