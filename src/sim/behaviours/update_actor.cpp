// What all behaviours share: sleep, gravity, the cycle of an attack, knockback and death.
#include "sim/behaviours/actor_context.hpp"
#include "sim/tick.hpp"

namespace duskhorn {
namespace {

void waitForHero(const ActorContext& context) {
    const Behaviour& behaviour = *context.spec.behaviour;
    if (behaviour.role == Role::Enemy) context.faceHero();
    if (behaviour.wait) behaviour.wait(context);

    const bool isRested = context.self().attacks == 0 || context.self().pose == poses::run ||
                          context.hasWaited(context.spec.tuning.rest);
    if (!isRested) return;
    if (behaviour.notices ? behaviour.notices(context) : context.seesHero()) {
        ++context.self().attacks;
        context.setPose(poses::warn);
    } else if (behaviour.pursue) {
        behaviour.pursue(context);
    }
}

void slideToRest(const ActorContext& context) {
    Actor& self = context.self();
    self.speed = approach(self.speed, 0, context.spec.tuning.knockback * 3);
    self.depthSpeed = 0;
    moveAlong(self, context.playfield);
}

/// Each attack begins with the `warn` clip, played in full and in view.
void runAttackCycle(const ActorContext& context) {
    const Behaviour& behaviour = *context.spec.behaviour;
    const Pose pose = context.self().pose;
    if (pose == poses::warn) {
        if (!context.hasPlayed()) return;
        context.setPose(poses::attack);
        if (behaviour.begin) behaviour.begin(context);
    } else if (pose == poses::attack) {
        const bool goesOn = behaviour.attack ? behaviour.attack(context) : !context.hasPlayed();
        if (!goesOn && context.self().pose == poses::attack) context.setPose(poses::idle);
    } else if (pose == poses::hurt) {
        slideToRest(context);
        if (context.hasPlayed() && context.self().invulnerableTicks == 0) context.setPose(poses::idle);
    } else {
        waitForHero(context);
    }
}

void lieDead(const ActorContext& context) {
    const bool lingers = context.spec.role() == Role::Enemy;
    if (lingers) slideToRest(context);
    const Actor& self = context.self();
    if (self.poseTicks < duration(context.spec.clips[poses::die]) + (lingers ? corpseFadeTicks : 0)) return;
    if (self.final && context.world.hero.isAlive()) {
        context.world.won = true;
        context.world.events.push_back({Event::Kind::Won, self.ground.x});
    }
    context.setPose(poses::gone);
}

/// An idle actor far off the screen costs nothing, unless it came in a wave or is a missile.
bool isAsleep(const ActorContext& context) {
    const Vec2 to = context.toHero();
    const Vec2 view = context.playfield.view;
    const bool isFar = std::abs(to.x) > view.x + context.spec.cell.width || std::abs(to.y) > 2 * view.y;
    return isFar && context.self().pose == poses::idle && context.self().wave < 0 &&
           context.spec.role() != Role::Missile;
}

}  // namespace

void updateActor(std::size_t index, World& world, const Playfield& playfield) {
    const ActorContext context{world, playfield, index, playfield.spec(world.actors[index].kind)};
    if (isAsleep(context)) return;

    const Behaviour& behaviour = *context.spec.behaviour;
    const bool isAlive = context.self().isAlive();
    if (behaviour.role == Role::Enemy && (!behaviour.flies || !isAlive))
        applyGravity(context.self(), playfield, context.spec.tuning.gravity);
    if (!isAlive)
        lieDead(context);
    else if (behaviour.update)
        behaviour.update(context);
    else if (isThreat(behaviour.role))
        runAttackCycle(context);
}

}  // namespace duskhorn
