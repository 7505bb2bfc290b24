// What happens where the hero and the other actors touch: hits, wounds and pickups.
#include "sim/space/space.hpp"
#include "sim/tick.hpp"

namespace duskhorn {
namespace {

/// In ticks: enough to feel a hit land, and too few to break the player's timing.
constexpr int hitStopOnHit = 4;
constexpr int hitStopOnWound = 6;
constexpr int flashOnHit = 5;
constexpr int shakeOnHit = 8;
constexpr int shakeOnWound = 14;

/// A wound lifts the hero off his feet at this share of the speed with which it throws him back.
constexpr double liftShare = 1.3;

Rect overlapOf(const Rect& a, const Rect& b) {
    return {{std::max(a.x.begin, b.x.begin), std::min(a.x.end, b.x.end)},
            {std::max(a.y.begin, b.y.begin), std::min(a.y.end, b.y.end)}};
}

/// Whether one of the hero's boxes meets one of another's, with no wall between the two of them.
bool meets(const Rect& his, const Rect& its, const Actor& other, const World& world,
           const Playfield& playfield) {
    const double nearer = world.hero.ground.y - other.ground.y;
    return std::abs(nearer) <= depthTolerance && his.overlaps(moved(its, {0, nearer})) &&
           canTouch(world.hero, other, overlapOf(his, its), playfield);
}

/// Once the final enemy is dying, nothing can take the win from the hero.
bool isWinning(const World& world) {
    return world.won || std::ranges::any_of(
                            world.actors, [](const Actor& actor) { return actor.final && !actor.isAlive(); });
}

bool canBeHit(const Actor& actor, const ActorSpec& spec) {
    if (!actor.isAlive() || actor.invulnerableTicks > 0) return false;
    return spec.behaviour->canBeHit ? spec.behaviour->canBeHit(actor, spec) : spec.role() == Role::Enemy;
}

void addSpark(const Rect& a, const Rect& b, World& world, const Playfield& playfield) {
    const Vec2 position = overlapOf(a, b).middle();
    if (const auto kind = playfield.hero.spark.kind)
        setPose(addActor(world, playfield, *kind, position, world.hero.ground.y), poses::die, world,
                playfield);
}

void strike(Actor& victim, World& world, const Playfield& playfield) {
    const ActorSpec& spec = playfield.spec(victim.kind);
    const Actor& hero = world.hero;
    victim.health = std::max(0, victim.health - playfield.hero.damage);
    victim.invulnerableTicks =
        duration(clipOf(hero, playfield.hero)) - static_cast<int>(hero.poseTicks);  // A punch hits once.
    victim.flashTicks = flashOnHit;
    world.hitStopTicks = hitStopOnHit;
    world.camera.shake(shakeOnHit);
    world.events.push_back({Event::Kind::Hit, victim.ground.x});

    const bool standsFirm = spec.behaviour->standsFirm;
    if (!standsFirm) victim.speed = hero.direction() * spec.tuning.knockback;
    if (victim.health == 0 || !standsFirm)
        setPose(victim, victim.health == 0 ? poses::die : poses::hurt, world, playfield);
}

void wound(Actor& attacker, World& world, const Playfield& playfield) {
    const ActorSpec& spec = playfield.spec(attacker.kind);
    const Tuning& tuning = playfield.hero.tuning;
    Actor& hero = world.hero;
    hero.health = std::max(0, hero.health - spec.damage);
    hero.invulnerableTicks = toTicks(tuning.safeTime);
    hero.flashTicks = flashOnHit;
    if (attacker.ground.x != hero.ground.x)
        hero.facing = attacker.ground.x < hero.ground.x ? Facing::Left : Facing::Right;
    hero.speed = -hero.direction() * tuning.knockback;
    hero.depthSpeed = 0;
    hero.heading = {};
    world.path.clear();
    hero.upSpeed = tuning.knockback * liftShare;
    hero.grounded = false;
    hero.coyoteTicks = 0;
    setPose(hero, hero.health == 0 ? poses::die : poses::hurt, world, playfield);
    world.hitStopTicks = hitStopOnWound;
    world.camera.shake(shakeOnWound);
    if (spec.behaviour->breaksOnHit) setPose(attacker, poses::die, world, playfield);
}

}  // namespace

void resolveCombat(World& world, const Playfield& playfield) {
    if (!world.hero.isAlive()) return;
    const std::size_t count = world.actors.size();  // Sparks are added on the way.
    const auto fist = strikeBox(world.hero, playfield.hero);
    for (std::size_t i = 0; fist && i < count; ++i) {
        Actor& actor = world.actors[i];
        const Rect body = bodyBox(actor, playfield.spec(actor.kind));
        if (!canBeHit(actor, playfield.spec(actor.kind)) || !meets(*fist, body, actor, world, playfield))
            continue;
        strike(actor, world, playfield);
        addSpark(*fist, body, world, playfield);
    }

    const Rect hero = bodyBox(world.hero, playfield.hero);
    for (std::size_t i = 0; i < count && world.hero.isAlive(); ++i) {
        Actor& actor = world.actors[i];
        const ActorSpec& spec = playfield.spec(actor.kind);
        if (const auto collect = spec.behaviour->collect) {
            if (meets(hero, bodyBox(actor, spec), actor, world, playfield) &&
                collect(actor, world, playfield))
                actor.pose = poses::gone;
        } else if (const auto threat = strikeBox(actor, spec);
                   threat && world.hero.invulnerableTicks == 0 &&
                   meets(hero, *threat, actor, world, playfield) && !isWinning(world)) {
            wound(actor, world, playfield);
            addSpark(*threat, hero, world, playfield);
        }
    }
}

}  // namespace duskhorn
