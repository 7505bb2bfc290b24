// The boss. It holds its ground, and takes three attacks in turn, each with its own warning. Only after a
// bite, with its skull on the floor, can it be hurt. At half its health it grows quicker and fiercer.
#include "sim/behaviours/actor_context.hpp"

namespace duskhorn::behaviours::dragon {
namespace {

constexpr Pose breathWarn{"breath_warn"};
constexpr Pose breath{"breath"};
constexpr Pose roarWarn{"roar_warn"};
constexpr Pose roar{"roar"};
constexpr std::array ownPoses{breathWarn, breath, roarWarn, roar};
constexpr std::array ownWarnings{breathWarn, roarWarn};

struct Phase {
    std::array<Pose, 4> attacks;  ///< The warnings that begin them, in turn.
    double restShare = 1;
    double stunTime = 0;
    int fireballs = 0;
    int rocks = 0;
};

constexpr Phase calm{{poses::warn, breathWarn, poses::warn, roarWarn}, 1, 1.5, 2, 3};
constexpr Phase enraged{{roarWarn, breathWarn, poses::warn, breathWarn}, 0.5, 1.5, 3, 5};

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
    if (context.hasWaited(fireballGap * (phase.fireballs - 0.5))) context.setPose(poses::idle);
}

/// Each rock is aimed at where the hero stands, so he must keep moving.
void bringDownRocks(const ActorContext& context, const Phase& phase) {
    constexpr int rumble = 4;
    context.world.camera.shake(rumble);
    if (isBeat(context, phase.rocks, rockGap)) {
        const Actor& hero = context.world.hero;
        const Vec2 spot =
            hero.ground - Vec2{0, floorWithin(hero.height, hero, context.playfield).value_or(0)};
        setPose(
            addActor(context.world, context.playfield, context.spec.debris.kind.value(), spot, hero.ground.y),
            poses::warn, context.world, context.playfield);
    }
    if (context.hasWaited(rockGap * (phase.rocks + 1))) context.setPose(poses::idle);
}

/// The hero cannot shelter under its neck, where nothing would reach him. It bars only the ground that it
/// stands on.
void barTheWay(const ActorContext& context) {
    Actor& hero = context.world.hero;
    const int direction = context.self().direction();
    const double ahead = context.toHero().x * direction;
    const double lack = context.spec.mouth.x - ahead;
    const bool isUnder = lack > 0 && ahead > -context.spec.width / 2 &&
                         std::abs(context.toHero().y) <= context.spec.cell.height &&
                         std::abs(context.depthToHero()) <= depthTolerance;
    if (!isUnder || !context.hasLineOfSight()) return;
    moveAcross({direction * approach(0, lack, 2 * context.playfield.hero.tuning.runSpeed), 0}, hero,
               context.playfield);
    hero.speed = 0;
}

bool isAtHalfHealth(const Actor& dragon, const ActorSpec& spec) { return 2 * dragon.health <= spec.health; }

void fight(const ActorContext& context) {
    const Phase& phase = isAtHalfHealth(context.self(), context.spec) ? enraged : calm;
    const Pose pose = context.self().pose;
    const auto once = [&](bool done, Pose next) {
        if (done) context.setPose(next);
    };
    if (pose == poses::idle) context.faceHero();
    barTheWay(context);

    if (pose == poses::warn) return once(context.hasPlayed(), poses::attack);
    if (pose == poses::attack) return once(context.hasPlayed(), poses::stunned);
    if (pose == poses::stunned) return once(context.hasWaited(phase.stunTime), poses::recover);
    if (pose == poses::recover) return once(context.hasPlayed(), poses::idle);
    if (pose == breathWarn) return once(context.hasPlayed(), breath);
    if (pose == breath) return breathe(context, phase);
    if (pose == roarWarn) return once(context.hasPlayed(), roar);
    if (pose == roar) return bringDownRocks(context, phase);

    if (context.hasWaited(context.spec.tuning.rest * phase.restShare) && context.isInView() &&
        context.world.hero.isAlive() && context.hasLineOfSight())
        context.setPose(phase.attacks[toIndex(context.self().attacks++) % phase.attacks.size()]);
}

}  // namespace

extern const Behaviour behaviour{
    .word = "dragon",
    .isBoss = true,
    .standsFirm = true,
    .needsMissile = true,
    .needsDebris = true,
    .poses = ownPoses,
    .warnings = ownWarnings,
    .update = fight,
    .canBeHit = [](const Actor& dragon, const ActorSpec&) { return dragon.pose == poses::stunned; },
    .isEnraged = isAtHalfHealth,
};

}  // namespace duskhorn::behaviours::dragon
