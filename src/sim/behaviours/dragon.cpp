#include "sim/behaviours/dragon.hpp"

#include "sim/space/physics.hpp"
#include "sim/space/walls.hpp"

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
bool isBeat(const Turn& turn, int count, double gap) {
    const std::int64_t ticks = turn.self().poseTicks - 1;
    return ticks % toTicks(gap) == 0 && ticks / toTicks(gap) < count;
}

void breathe(const Turn& turn, const Phase& phase) {
    if (isBeat(turn, phase.fireballs, fireballGap)) {
        Actor& fireball = turn.launchMissile();
        fireball.speed = fireball.direction() * turn.action.spec(fireball.kind).tuning.runSpeed;
    }
    if (turn.hasWaited(fireballGap * (phase.fireballs - 0.5))) turn.become(Pose::Idle);
}

/// Each rock is aimed at where he stands, so he must keep moving.
void roar(const Turn& turn, const Phase& phase) {
    constexpr int rumble = 4;
    turn.world.shake = std::max(turn.world.shake, rumble);
    if (isBeat(turn, phase.rocks, rockGap)) {
        const Actor& hero = turn.world.hero;
        const Vec2 spot = hero.ground - Vec2{0, footingWithin(hero.height, hero, turn.action).value_or(0)};
        enter(addActor(turn.world, turn.action, turn.spec.debris.kind.value(), spot, hero.ground.y),
              Pose::Warn, turn.world, turn.action);
    }
    if (turn.hasWaited(rockGap * (phase.rocks + 1))) turn.become(Pose::Idle);
}

/// He cannot shelter under its neck, where nothing would reach him. It bars only the ground that it stands
/// on.
void barTheWay(const Turn& turn) {
    Actor& hero = turn.world.hero;
    const int direction = turn.self().direction();
    const double ahead = turn.toHero().x * direction;
    const double lack = turn.spec.mouth.x - ahead;
    const bool isUnder = lack > 0 && ahead > -turn.spec.width / 2 &&
                         std::abs(turn.toHero().y) <= turn.spec.cell.height &&
                         std::abs(turn.depthToHero()) <= thickness;
    if (!isUnder || !canSee(turn.self(), hero, turn.action)) return;
    moveOver({direction * approach(0, lack, 2 * turn.action.hero.tuning.runSpeed), 0}, hero, turn.action);
    hero.speed = 0;
}

}  // namespace

void actAsDragon(const Turn& turn) {
    const Phase& phase = isEnraged(turn.self(), turn.spec) ? enraged : calm;
    const auto once = [&](bool done, Pose next) {
        if (done) turn.become(next);
    };
    if (turn.self().pose == Pose::Idle) turn.faceHero();
    barTheWay(turn);
    switch (turn.self().pose) {
        case Pose::Warn: return once(turn.hasPlayed(), Pose::Attack);
        case Pose::Attack: return once(turn.hasPlayed(), Pose::Stunned);
        case Pose::Stunned: return once(turn.hasWaited(phase.stunTime), Pose::Recover);
        case Pose::Recover: return once(turn.hasPlayed(), Pose::Idle);
        case Pose::BreathWarn: return once(turn.hasPlayed(), Pose::Breath);
        case Pose::Breath: return breathe(turn, phase);
        case Pose::RoarWarn: return once(turn.hasPlayed(), Pose::Roar);
        case Pose::Roar: return roar(turn, phase);
        default:
            if (turn.hasWaited(turn.spec.tuning.rest * phase.restShare) && turn.isInView() &&
                turn.world.hero.isAlive() && canSee(turn.self(), turn.world.hero, turn.action))
                turn.become(phase.attacks[toIndex(turn.self().attacks++) % phase.attacks.size()]);
    }
}

}  // namespace duskhorn
