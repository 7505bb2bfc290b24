#include "sim/space/physics.hpp"

#include "view/camera.hpp"

namespace duskhorn {
namespace {

bool flies(const ActorSpec& spec) {
    return spec.behaviour == Behaviour::Swoop || spec.behaviour == Behaviour::Missile;
}

/// `moveOver` for one who is on his feet on side ground. Where the plain move is stopped or leaves him in the
/// air, he tries it a step higher, and comes down on what is there.
bool walkOver(double distance, Actor& actor, const Action& action) {
    Actor stepping = actor;
    const bool isFree = moveOver({distance, 0}, actor, action);
    if (isFree && footingWithin(0, actor, action)) return true;

    moveUp(stepHeight, stepping, action);
    const bool isFreeAbove = moveOver({distance, 0}, stepping, action);
    const bool lands = !moveUp(actor.height - stepHeight - stepping.height, stepping, action);
    const double gain = (stepping.ground.x - actor.ground.x) * (distance < 0 ? -1 : 1);
    if (!lands || gain < (isFree ? -contact : contact)) return isFree;
    actor = stepping;
    return isFreeAbove;
}

}  // namespace

double approach(double value, double target, double ratePerSecond) {
    const double most = ratePerSecond * tickSeconds;
    return std::clamp(target, value - most, value + most);
}

double insideWorld(const Action& action, const ActorSpec& spec, double x) {
    return action.ground.kind == GroundKind::Isometric ? x : keepInside(x, spec.width, action.world.x);
}

std::optional<double> footingWithin(double reach, const Actor& actor, const Action& action, Footing footing) {
    const auto top =
        action.terrain.sweep(standingBox(actor, action.spec(actor.kind)), Axis::Y, reach, footing);
    if (top) return std::max(0.0, action.floor - *top);
    return actor.height <= reach + contact ? std::optional(0.0) : std::nullopt;
}

bool moveOver(Vec2 distance, Actor& actor, const Action& action) {
    const ActorSpec& spec = action.spec(actor.kind);
    const Vec2 wanted = actor.ground + distance;
    const Vec2 inside{insideWorld(action, spec, wanted.x), wanted.y};
    if (action.ground.hasDepth()) {
        // A charge and a missile keep to their lines.
        const bool rounds = actor.pose != Pose::Attack && spec.behaviour != Behaviour::Missile;
        actor.ground = action.ground.slide(actor.ground, inside - actor.ground, {flies(spec), rounds});
        actor.band = bandAfter(actor.band, actor.ground.y, action.ground.bands);
    } else {
        actor.ground.x = action.terrain.stopFor(standingBox(actor, spec), Axis::X, inside.x);
    }
    return groundLength(wanted - actor.ground) <= contact;
}

Vec2 moveAlong(Actor& actor, const Action& action) {
    if (actor.speed == 0 && actor.nearing == 0) return {};
    const Vec2 from = actor.ground;
    const Vec2 distance = Vec2{actor.speed, actor.nearing} * tickSeconds;
    const bool hasDepth = action.ground.hasDepth();
    const bool takesSteps = !hasDepth && actor.grounded && !flies(action.spec(actor.kind));
    const bool isFree = takesSteps ? walkOver(distance.x, actor, action) : moveOver(distance, actor, action);
    // With depth, one who slides along a wall keeps his speed.
    if (hasDepth ? actor.ground == from : !isFree) actor.speed = actor.nearing = 0;
    return actor.ground - from;
}

bool isInWall(const Actor& actor, const Action& action) {
    const Ground& ground = action.ground;
    const ActorSpec& spec = action.spec(actor.kind);
    if (ground.hasDepth())
        return !ground.isInArea(actor.ground) || ground.isBlocked(actor.ground, {.flies = flies(spec)});
    return action.terrain.overlaps(Block::Solid, standingBox(actor, spec));
}

bool moveUp(double distance, Actor& actor, const Action& action, Footing footing) {
    std::optional<double> stop;
    if (distance <= 0) {
        stop = footingWithin(-distance, actor, action, footing);
    } else {
        const ActorSpec& spec = action.spec(actor.kind);
        if (const auto roof = action.terrain.sweep(standingBox(actor, spec), Axis::Y, -distance))
            stop = action.floor - *roof - spec.height;
    }
    actor.height = stop.value_or(actor.height + distance);
    return !stop;
}

void fall(Actor& actor, const Action& action, double gravity) {
    const double rise =
        std::max(actor.rise - gravity * tickSeconds, -action.spec(actor.kind).tuning.fallSpeed);
    const double distance = (actor.rise + rise) / 2 * tickSeconds;  // The mean speed makes the arc exact.
    const bool free = moveUp(distance, actor, action);
    actor.rise = free ? rise : 0;
    actor.grounded = !free && distance <= 0;
}

}  // namespace duskhorn
