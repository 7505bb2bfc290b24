// An enemy that throws its missile in an arc, to land where the hero stands.
#include "sim/behaviours/actor_context.hpp"

namespace duskhorn::behaviours::lob {
namespace {

/// Seconds that the missile takes to come down.
constexpr double flightTime = 1;

void release(const ActorContext& context) {
    context.faceHero();
    Actor& missile = context.launchMissile();
    const Actor& hero = context.world.hero;
    missile.speed = (hero.ground.x - missile.ground.x) / flightTime;
    missile.depthSpeed = (hero.ground.y - missile.ground.y) / flightTime;
    missile.upSpeed = context.playfield.spec(missile.kind).tuning.gravity * flightTime / 2 +
                      (hero.height - missile.height) / flightTime;
}

}  // namespace

extern const Behaviour behaviour{
    .word = "throw",
    .needsMissile = true,
    .bodyHurts = false,
    .attackTiming = Timing::Once,
    .begin = release,
};

}  // namespace duskhorn::behaviours::lob
