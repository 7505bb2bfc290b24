#include "sim/behaviours/enemies.hpp"

#include "sim/behaviours/dragon.hpp"
#include "sim/space/space.hpp"

namespace duskhorn {
namespace {

/// A charge or a swoop goes this far past the hero before it gives up, in pixels.
constexpr double overshoot = 150;
constexpr double longestAttack = 3;

/// A swoop comes in with its feet this share of the hero's height above his: over a crouch, into a punch.
constexpr double swoopShare = 0.77;

/// Seconds that a lobbed missile takes to come down.
constexpr double lobTime = 1;
constexpr double longestFlight = 6;

/// A charge or a swoop begins when it is this near the hero's depth, in pixels.
constexpr double lane = 5;

bool runsAtHero(const ActorContext& context) {
    return context.spec.behaviour == Behaviour::Charge || context.spec.behaviour == Behaviour::Swoop;
}

bool hasOvershot(const ActorContext& context) {
    return context.toHero().x * context.self().direction() < -overshoot || context.hasWaited(longestAttack);
}

bool seesHero(const ActorContext& context) {
    const Vec2 to = context.toHero();
    const Behaviour behaviour = context.spec.behaviour;
    const double level = behaviour == Behaviour::Charge ? context.playfield.hero.tuning.jumpHeight + 1
                                                        : context.playfield.view.y / 2;
    const bool inReach =
        behaviour == Behaviour::Fall ? to.y > 0 && to.y < context.playfield.view.y : std::abs(to.y) <= level;
    if (!inReach || std::abs(to.x) > context.spec.tuning.sight || !context.world.hero.isAlive() ||
        !context.isInView())
        return false;
    if (runsAtHero(context) && std::abs(context.depthToHero()) > lane) return false;
    if (behaviour == Behaviour::Fall &&
        std::abs(context.depthToHero()) > context.spec.tuning.sight * foreshortening)
        return false;
    // A thrust keeps its beat whether it sees him or not, so that he can learn it from a safe place.
    return behaviour == Behaviour::Thrust || canSee(context.self(), context.world.hero, context.playfield);
}

/// One step on its feet or wings. False at a wall or, on foot, at an edge.
bool advance(const ActorContext& context, double speed) {
    Actor& self = context.self();
    Actor ahead = self;
    ahead.ground.x += self.direction() * context.spec.width;
    ahead.height += stepHeight;
    const bool atEdge =
        context.spec.behaviour != Behaviour::Swoop && !floorWithin(2 * stepHeight, ahead, context.playfield);
    self.speed = atEdge ? 0 : self.direction() * speed;
    self.stride += groundLength(moveAlong(self, context.playfield)) / scaleOf(self, context.spec);
    return self.speed != 0;
}

/// One step toward the hero's depth, so as to come at him from the side. False if it cannot be taken.
bool lineUp(const ActorContext& context) {
    constexpr double pace = 0.5;
    Actor& self = context.self();
    const Vec2 from = self.ground;
    self.depthSpeed =
        approach(0, context.depthToHero(), context.spec.tuning.runSpeed * pace * foreshortening) *
        ticksPerSecond;
    advance(context, 0);
    self.depthSpeed = 0;
    return self.ground != from;
}

void beginAttack(const ActorContext& context) {
    Actor& self = context.self();
    const Tuning& tuning = context.spec.tuning;
    const Vec2 to = context.toHero();
    context.setPose(Pose::Attack);
    if (context.spec.behaviour == Behaviour::Swoop) {
        const Actor& hero = context.world.hero;
        self.targetHeight =
            floorWithin(context.playfield.view.y, hero, context.playfield).value_or(hero.height) +
            swoopShare * context.playfield.hero.height;
    } else if (context.spec.behaviour == Behaviour::Leap) {
        context.faceHero();
        self.upSpeed = takeOffSpeed(tuning);
        self.speed =
            std::clamp(to.x * tuning.gravity / (2 * self.upSpeed), -tuning.runSpeed, tuning.runSpeed);
        const double mostDepthSpeed = tuning.runSpeed * foreshortening;
        self.depthSpeed = std::clamp(context.depthToHero() * tuning.gravity / (2 * self.upSpeed),
                                     -mostDepthSpeed, mostDepthSpeed);
        self.grounded = false;
    } else if (context.spec.behaviour == Behaviour::Throw) {
        context.faceHero();
        Actor& missile = context.launchMissile();
        const Actor& hero = context.world.hero;
        missile.speed = (hero.ground.x - missile.ground.x) / lobTime;
        missile.depthSpeed = (hero.ground.y - missile.ground.y) / lobTime;
        missile.upSpeed = context.playfield.spec(missile.kind).tuning.gravity * lobTime / 2 +
                          (hero.height - missile.height) / lobTime;
    } else if (context.spec.behaviour == Behaviour::Fall && self.grounded &&
               floorWithin(1, self, context.playfield)) {
        // Debris warns from the spot where it will land, and then comes from above the screen.
        moveVertically(context.playfield.view.y, self, context.playfield);
    }
}

/// False once the attack is over.
bool pressAttack(const ActorContext& context) {
    Actor& self = context.self();
    const Tuning& tuning = context.spec.tuning;
    switch (context.spec.behaviour) {
        case Behaviour::Charge: return advance(context, tuning.runSpeed) && !hasOvershot(context);
        case Behaviour::Swoop:
            moveVertically(approach(self.height, self.targetHeight, tuning.climbSpeed * 2) - self.height,
                           self, context.playfield, Footing::SolidOnly);
            return advance(context, tuning.runSpeed) && !hasOvershot(context);
        case Behaviour::Leap: moveAlong(self, context.playfield); return !self.grounded;
        case Behaviour::Fall: applyGravity(self, context.playfield, tuning.gravity); return !self.grounded;
        default: return !context.hasPlayed();
    }
}

void wait(const ActorContext& context) {
    Actor& self = context.self();
    const Behaviour behaviour = context.spec.behaviour;
    if (isEnemy(behaviour)) context.faceHero();
    if (behaviour == Behaviour::Swoop)
        moveVertically(approach(self.height, self.homeHeight, context.spec.tuning.climbSpeed) - self.height,
                       self, context.playfield, Footing::SolidOnly);
    const bool isRested =
        self.attacks == 0 || self.pose == Pose::Run || context.hasWaited(context.spec.tuning.rest);
    if (!isRested) return;
    if (seesHero(context)) {
        ++self.attacks;
        return context.setPose(Pose::Warn);
    }
    if (!runsAtHero(context)) return;
    // One that came in a wave goes looking for him.
    const bool isFar = !context.isInView() || std::abs(context.toHero().x) > context.spec.tuning.sight;
    const bool hunts = self.wave >= 0 && isFar && advance(context, context.spec.tuning.runSpeed);
    const bool sidles = !isFar && std::abs(context.depthToHero()) > lane && lineUp(context);
    context.setPose(hunts || sidles ? Pose::Run : Pose::Idle);
}

void slideToRest(const ActorContext& context) {
    Actor& self = context.self();
    self.speed = approach(self.speed, 0, context.spec.tuning.knockback * 3);
    self.depthSpeed = 0;
    moveAlong(self, context.playfield);
}

/// Enemies and hazards all go round: wait, warn, attack.
void threaten(const ActorContext& context) {
    switch (context.self().pose) {
        case Pose::Warn:
            if (context.hasPlayed()) beginAttack(context);
            break;
        case Pose::Attack:
            if (!pressAttack(context))
                context.setPose(context.spec.behaviour == Behaviour::Fall ? Pose::Die : Pose::Idle);
            break;
        case Pose::Hurt:
            slideToRest(context);
            if (context.hasPlayed() && context.self().invulnerableTicks == 0) context.setPose(Pose::Idle);
            break;
        default: wait(context);
    }
}

void fly(const ActorContext& context) {
    Actor& self = context.self();
    const bool isFree = moveAcross(Vec2{self.speed, self.depthSpeed} * tickSeconds, self, context.playfield);
    applyGravity(self, context.playfield, context.spec.tuning.gravity);
    if (!isFree || self.grounded || context.hasWaited(longestFlight)) context.setPose(Pose::Die);
}

void lieDead(const ActorContext& context) {
    const bool lingers = isEnemy(context.spec.behaviour);
    if (lingers) slideToRest(context);
    if (context.self().poseTicks < duration(context.spec.clips.die) + (lingers ? fadingTicks : 0)) return;
    if (context.self().final && context.world.hero.isAlive()) {
        context.world.won = true;
        context.world.events.push_back({Event::Kind::Won, context.self().ground.x});
    }
    context.setPose(Pose::Gone);
}

}  // namespace

void act(std::size_t index, World& world, const Playfield& playfield) {
    const ActorContext context{world, playfield, index, playfield.spec(world.actors[index].kind)};
    const Behaviour behaviour = context.spec.behaviour;
    const Vec2 to = context.toHero();
    const bool isFar =
        std::abs(to.x) > playfield.view.x + context.spec.cell.width || std::abs(to.y) > 2 * playfield.view.y;
    if (isFar && context.self().pose == Pose::Idle && context.self().wave < 0 &&
        behaviour != Behaviour::Missile)
        return;

    if (isEnemy(behaviour) && (behaviour != Behaviour::Swoop || !context.self().isAlive()))
        applyGravity(context.self(), playfield, context.spec.tuning.gravity);
    if (!context.self().isAlive())
        lieDead(context);
    else if (behaviour == Behaviour::Dragon)
        actAsDragon(context);
    else if (behaviour == Behaviour::Missile)
        fly(context);
    else if (!isPickup(behaviour))
        threaten(context);
}

}  // namespace duskhorn
