#include "sim/behaviours/actor_context.hpp"

namespace duskhorn {
namespace {

/// One step toward the hero's depth, so as to come at him from the side. False if it cannot be taken.
bool lineUp(const ActorContext& context) {
    constexpr double shareOfRun = 0.5;
    Actor& self = context.self();
    const Vec2 from = self.ground;
    self.depthSpeed =
        approach(0, context.depthToHero(), context.spec.tuning.runSpeed * shareOfRun * foreshortening) *
        ticksPerSecond;
    context.advance(0);
    self.depthSpeed = 0;
    return self.ground != from;
}

}  // namespace

bool ActorContext::isInView() const {
    const Vec2 offset = standingBox(self(), spec).middle() - world.camera.center(world.hero, playfield);
    constexpr double share = 0.46;
    return std::abs(offset.x) < playfield.view.x * share && std::abs(offset.y) < playfield.view.y * share;
}

bool ActorContext::isHeroInRange() const {
    return std::abs(toHero().x) <= spec.tuning.sight && world.hero.isAlive() && isInView();
}

bool ActorContext::isHeroInLane() const {
    constexpr double halfLane = 5;  // In pixels.
    return std::abs(depthToHero()) <= halfLane;
}

void ActorContext::faceHero() const {
    if (toHero().x != 0) self().facing = toHero().x < 0 ? Facing::Left : Facing::Right;
}

bool ActorContext::advance(double speed) const {
    Actor& actor = self();
    Actor ahead = actor;
    ahead.ground.x += actor.direction() * spec.width;
    ahead.height += stepHeight;
    const bool atEdge = !spec.behaviour->flies && !floorWithin(2 * stepHeight, ahead, playfield);
    actor.speed = atEdge ? 0 : actor.direction() * speed;
    actor.stride += groundLength(moveAlong(actor, playfield)) / scaleOf(actor, spec);
    return actor.speed != 0;
}

bool ActorContext::runPastHero() const {
    constexpr double overshoot = 150;  // In pixels.
    constexpr double longestRun = 3;   // In seconds.
    return advance(spec.tuning.runSpeed) && toHero().x * self().direction() >= -overshoot &&
           !hasWaited(longestRun);
}

void ActorContext::closeIn() const {
    const bool isFar = !isInView() || std::abs(toHero().x) > spec.tuning.sight;
    const bool hunts = self().wave >= 0 && isFar && advance(spec.tuning.runSpeed);
    const bool sidles = !isFar && !isHeroInLane() && lineUp(*this);
    setPose(hunts || sidles ? poses::run : poses::idle);
}

/// The missile gets to the mouth from the middle of the body, so a mouth that pokes through a wall sends
/// nothing to the other side.
Actor& ActorContext::launchMissile() const {
    const Actor maker = self();
    const int kind = spec.missile.kind.value();
    const Vec2 mouth = spec.mouth * Vec2{1.0 * maker.direction(), 1} * scaleOf(maker, spec);
    const double lift = std::max(0.0, (spec.height - playfield.spec(kind).height) / 2);
    Actor& missile = addActor(world, playfield, kind, maker.feet() - Vec2{0, lift}, maker.ground.y);
    missile.facing = maker.facing;
    if (isInWall(missile, playfield)) {
        // It is larger than its maker, and has no room.
        duskhorn::setPose(missile, poses::die, world, playfield);
    } else {
        moveVertically(-mouth.y - lift, missile, playfield, Footing::SolidOnly);
        moveAcross({mouth.x, 0}, missile, playfield);
    }
    return missile;
}

}  // namespace duskhorn
