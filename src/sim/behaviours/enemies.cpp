#include "sim/behaviours/enemies.hpp"

#include "sim/behaviours/dragon.hpp"
#include "sim/space/physics.hpp"
#include "sim/space/walls.hpp"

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

bool runsAtHero(const Turn& turn) {
    return turn.spec.behaviour == Behaviour::Charge || turn.spec.behaviour == Behaviour::Swoop;
}

bool hasOvershot(const Turn& turn) {
    return turn.toHero().x * turn.self().direction() < -overshoot || turn.hasWaited(longestAttack);
}

bool seesHero(const Turn& turn) {
    const Vec2 to = turn.toHero();
    const Behaviour behaviour = turn.spec.behaviour;
    const double level =
        behaviour == Behaviour::Charge ? turn.action.hero.tuning.jumpHeight + 1 : turn.action.view.y / 2;
    const bool inReach =
        behaviour == Behaviour::Fall ? to.y > 0 && to.y < turn.action.view.y : std::abs(to.y) <= level;
    if (!inReach || std::abs(to.x) > turn.spec.tuning.sight || !turn.world.hero.isAlive() || !turn.isInView())
        return false;
    if (runsAtHero(turn) && std::abs(turn.depthToHero()) > lane) return false;
    if (behaviour == Behaviour::Fall &&
        std::abs(turn.depthToHero()) > turn.spec.tuning.sight * foreshortening)
        return false;
    // A thrust keeps its beat whether it sees him or not, so that he can learn it from a safe place.
    return behaviour == Behaviour::Thrust || canSee(turn.self(), turn.world.hero, turn.action);
}

/// One step on its feet or wings. False at a wall or, on foot, at an edge.
bool advance(const Turn& turn, double speed) {
    Actor& self = turn.self();
    Actor ahead = self;
    ahead.ground.x += self.direction() * turn.spec.width;
    ahead.height += stepHeight;
    const bool atEdge =
        turn.spec.behaviour != Behaviour::Swoop && !footingWithin(2 * stepHeight, ahead, turn.action);
    self.speed = atEdge ? 0 : self.direction() * speed;
    self.stride += groundLength(moveAlong(self, turn.action)) / scaleOf(self, turn.spec);
    return self.speed != 0;
}

/// One step toward the hero's depth, so as to come at him from the side. False if it cannot be taken.
bool lineUp(const Turn& turn) {
    constexpr double pace = 0.5;
    Actor& self = turn.self();
    const Vec2 from = self.ground;
    self.nearing =
        approach(0, turn.depthToHero(), turn.spec.tuning.runSpeed * pace * foreshortening) * ticksPerSecond;
    advance(turn, 0);
    self.nearing = 0;
    return self.ground != from;
}

void beginAttack(const Turn& turn) {
    Actor& self = turn.self();
    const Tuning& tuning = turn.spec.tuning;
    const Vec2 to = turn.toHero();
    turn.become(Pose::Attack);
    if (turn.spec.behaviour == Behaviour::Swoop) {
        const Actor& hero = turn.world.hero;
        self.aim = footingWithin(turn.action.view.y, hero, turn.action).value_or(hero.height) +
                   swoopShare * turn.action.hero.height;
    } else if (turn.spec.behaviour == Behaviour::Leap) {
        turn.faceHero();
        self.rise = takeOffSpeed(tuning);
        self.speed = std::clamp(to.x * tuning.gravity / (2 * self.rise), -tuning.runSpeed, tuning.runSpeed);
        const double mostNearing = tuning.runSpeed * foreshortening;
        self.nearing =
            std::clamp(turn.depthToHero() * tuning.gravity / (2 * self.rise), -mostNearing, mostNearing);
        self.grounded = false;
    } else if (turn.spec.behaviour == Behaviour::Throw) {
        turn.faceHero();
        Actor& missile = turn.launchMissile();
        const Actor& hero = turn.world.hero;
        missile.speed = (hero.ground.x - missile.ground.x) / lobTime;
        missile.nearing = (hero.ground.y - missile.ground.y) / lobTime;
        missile.rise = turn.action.spec(missile.kind).tuning.gravity * lobTime / 2 +
                       (hero.height - missile.height) / lobTime;
    } else if (turn.spec.behaviour == Behaviour::Fall && self.grounded &&
               footingWithin(1, self, turn.action)) {
        // Debris warns from the spot where it will land, and then comes from above the screen.
        moveUp(turn.action.view.y, self, turn.action);
    }
}

/// False once the attack is over.
bool pressAttack(const Turn& turn) {
    Actor& self = turn.self();
    const Tuning& tuning = turn.spec.tuning;
    switch (turn.spec.behaviour) {
        case Behaviour::Charge: return advance(turn, tuning.runSpeed) && !hasOvershot(turn);
        case Behaviour::Swoop:
            moveUp(approach(self.height, self.aim, tuning.climbSpeed * 2) - self.height, self, turn.action,
                   Footing::SolidOnly);
            return advance(turn, tuning.runSpeed) && !hasOvershot(turn);
        case Behaviour::Leap: moveAlong(self, turn.action); return !self.grounded;
        case Behaviour::Fall: fall(self, turn.action, tuning.gravity); return !self.grounded;
        default: return !turn.hasPlayed();
    }
}

void wait(const Turn& turn) {
    Actor& self = turn.self();
    const Behaviour behaviour = turn.spec.behaviour;
    if (isEnemy(behaviour)) turn.faceHero();
    if (behaviour == Behaviour::Swoop)
        moveUp(approach(self.height, self.home, turn.spec.tuning.climbSpeed) - self.height, self, turn.action,
               Footing::SolidOnly);
    const bool isRested =
        self.attacks == 0 || self.pose == Pose::Run || turn.hasWaited(turn.spec.tuning.rest);
    if (!isRested) return;
    if (seesHero(turn)) {
        ++self.attacks;
        return turn.become(Pose::Warn);
    }
    if (!runsAtHero(turn)) return;
    // One that came in a wave goes looking for him.
    const bool isFar = !turn.isInView() || std::abs(turn.toHero().x) > turn.spec.tuning.sight;
    const bool hunts = self.wave >= 0 && isFar && advance(turn, turn.spec.tuning.runSpeed);
    const bool sidles = !isFar && std::abs(turn.depthToHero()) > lane && lineUp(turn);
    turn.become(hunts || sidles ? Pose::Run : Pose::Idle);
}

void reel(const Turn& turn) {
    Actor& self = turn.self();
    self.speed = approach(self.speed, 0, turn.spec.tuning.knockback * 3);
    self.nearing = 0;
    moveAlong(self, turn.action);
}

/// Enemies and hazards all go round: wait, warn, attack.
void threaten(const Turn& turn) {
    switch (turn.self().pose) {
        case Pose::Warn:
            if (turn.hasPlayed()) beginAttack(turn);
            break;
        case Pose::Attack:
            if (!pressAttack(turn))
                turn.become(turn.spec.behaviour == Behaviour::Fall ? Pose::Die : Pose::Idle);
            break;
        case Pose::Hurt:
            reel(turn);
            if (turn.hasPlayed() && turn.self().safe == 0) turn.become(Pose::Idle);
            break;
        default: wait(turn);
    }
}

void fly(const Turn& turn) {
    Actor& self = turn.self();
    const bool isFree = moveOver(Vec2{self.speed, self.nearing} * tickSeconds, self, turn.action);
    fall(self, turn.action, turn.spec.tuning.gravity);
    if (!isFree || self.grounded || turn.hasWaited(longestFlight)) turn.become(Pose::Die);
}

void lieDead(const Turn& turn) {
    const bool lingers = isEnemy(turn.spec.behaviour);
    if (lingers) reel(turn);
    if (turn.self().poseTicks < duration(turn.spec.clips.die) + (lingers ? fadingTicks : 0)) return;
    if (turn.self().final && turn.world.hero.isAlive()) {
        turn.world.won = true;
        turn.world.events.push_back({Event::Kind::Won, turn.self().ground.x});
    }
    turn.become(Pose::Gone);
}

}  // namespace

void act(std::size_t index, World& world, const Action& action) {
    const Turn turn{world, action, index, action.spec(world.actors[index].kind)};
    const Behaviour behaviour = turn.spec.behaviour;
    const Vec2 to = turn.toHero();
    const bool isFar =
        std::abs(to.x) > action.view.x + turn.spec.cell.width || std::abs(to.y) > 2 * action.view.y;
    if (isFar && turn.self().pose == Pose::Idle && turn.self().wave < 0 && behaviour != Behaviour::Missile)
        return;

    if (isEnemy(behaviour) && (behaviour != Behaviour::Swoop || !turn.self().isAlive()))
        fall(turn.self(), action, turn.spec.tuning.gravity);
    if (!turn.self().isAlive())
        lieDead(turn);
    else if (behaviour == Behaviour::Dragon)
        actAsDragon(turn);
    else if (behaviour == Behaviour::Missile)
        fly(turn);
    else if (!isPickup(behaviour))
        threaten(turn);
}

}  // namespace duskhorn
