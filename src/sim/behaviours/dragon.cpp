#include "sim/behaviours/dragon.hpp"

#include "sim/space/space.hpp"

namespace duskhorn {
namespace {

struct Phase {
    std::array<Pose, 4> attacks;
    double restShare = 1;
    double stunTime = 0;
    int fireballs = 0;
    int rocks = 0;
};

constexpr Phase calm{{Pose::Warn, Pose::BreathWarn, Pose::Warn, Pose::RoarWarn}, 1, 1.5, 2, 3};
constexpr Phase enraged{{Pose::RoarWarn, Pose::BreathWarn, Pose::Warn, Pose::BreathWarn}, 0.5, 1.5, 3, 5};

/// Long enough to land from one jump and make the next.
constexpr double fireballGap = 0.85;
constexpr double rockGap = 0.45;

/// Whether this tick is one of `count` that are `gap` seconds apart.
bool isBeat(const ActorContext& context, int count, double gap) {
    const std::int64_t ticks = context.self().poseTicks - 1;
    return ticks % toTicks(gap) == 0 && ticks / toTicks(gap) < count;
}

void breathe(const ActorContext& context, const Phase& phase) {
    if (isBeat(context, phase.fireballs, fireballGap)) {
        Actor& fireball = context.launchMissile();
        fireball.speed = fireball.direction() * context.playfield.spec(fireball.kind).tuning.runSpeed;
    }
    if (context.hasWaited(fireballGap * (phase.fireballs - 0.5))) context.setPose(Pose::Idle);
}

/// Each rock is aimed at where he stands, so he must keep moving.
void roar(const ActorContext& context, const Phase& phase) {
    constexpr int rumble = 4;
    context.world.camera.shake(rumble);
    if (isBeat(context, phase.rocks, rockGap)) {
        const Actor& hero = context.world.hero;
        const Vec2 spot =
            hero.ground - Vec2{0, floorWithin(hero.height, hero, context.playfield).value_or(0)};
        setPose(
            addActor(context.world, context.playfield, context.spec.debris.kind.value(), spot, hero.ground.y),
            Pose::Warn, context.world, context.playfield);
    }
    if (context.hasWaited(rockGap * (phase.rocks + 1))) context.setPose(Pose::Idle);
}

/// He cannot shelter under its neck, where nothing would reach him. It bars only the ground that it stands
/// on.
void barTheWay(const ActorContext& context) {
    Actor& hero = context.world.hero;
    const int direction = context.self().direction();
    const double ahead = context.toHero().x * direction;
    const double lack = context.spec.mouth.x - ahead;
    const bool isUnder = lack > 0 && ahead > -context.spec.width / 2 &&
                         std::abs(context.toHero().y) <= context.spec.cell.height &&
                         std::abs(context.depthToHero()) <= depthTolerance;
    if (!isUnder || !canSee(context.self(), hero, context.playfield)) return;
    moveAcross({direction * approach(0, lack, 2 * context.playfield.hero.tuning.runSpeed), 0}, hero,
               context.playfield);
    hero.speed = 0;
}

}  // namespace

void actAsDragon(const ActorContext& context) {
    const Phase& phase = isEnraged(context.self(), context.spec) ? enraged : calm;
    const auto once = [&](bool done, Pose next) {
        if (done) context.setPose(next);
    };
    if (context.self().pose == Pose::Idle) context.faceHero();
    barTheWay(context);
    switch (context.self().pose) {
        case Pose::Warn: return once(context.hasPlayed(), Pose::Attack);
        case Pose::Attack: return once(context.hasPlayed(), Pose::Stunned);
        case Pose::Stunned: return once(context.hasWaited(phase.stunTime), Pose::Recover);
        case Pose::Recover: return once(context.hasPlayed(), Pose::Idle);
        case Pose::BreathWarn: return once(context.hasPlayed(), Pose::Breath);
        case Pose::Breath: return breathe(context, phase);
        case Pose::RoarWarn: return once(context.hasPlayed(), Pose::Roar);
        case Pose::Roar: return roar(context, phase);
        default:
            if (context.hasWaited(context.spec.tuning.rest * phase.restShare) && context.isInView() &&
                context.world.hero.isAlive() && canSee(context.self(), context.world.hero, context.playfield))
                context.setPose(phase.attacks[toIndex(context.self().attacks++) % phase.attacks.size()]);
    }
}

}  // namespace duskhorn
