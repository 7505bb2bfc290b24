#include "sim/space/physics.hpp"

#include "view/camera.hpp"

namespace duskhorn {
namespace {

bool flies(const ActorSpec& spec) {
    return spec.behaviour == Behaviour::Swoop || spec.behaviour == Behaviour::Missile;
}

/// `moveAcross` for one who is on his feet on side ground. Where the plain move is stopped or leaves him in
/// the air, he tries it a step higher, and comes down on what is there.
bool walkOver(double distance, Actor& actor, const Playfield& playfield) {
    Actor stepping = actor;
    const bool isFree = moveAcross({distance, 0}, actor, playfield);
    if (isFree && floorWithin(0, actor, playfield)) return true;

    moveVertically(stepHeight, stepping, playfield);
    const bool isFreeAbove = moveAcross({distance, 0}, stepping, playfield);
    const bool lands = !moveVertically(actor.height - stepHeight - stepping.height, stepping, playfield);
    const double gain = (stepping.ground.x - actor.ground.x) * (distance < 0 ? -1 : 1);
    if (!lands || gain < (isFree ? -contactEpsilon : contactEpsilon)) return isFree;
    actor = stepping;
    return isFreeAbove;
}

}  // namespace

double approach(double value, double target, double ratePerSecond) {
    const double most = ratePerSecond * tickSeconds;
    return std::clamp(target, value - most, value + most);
}

double insideWorld(const Playfield& playfield, const ActorSpec& spec, double x) {
    return playfield.ground.kind == GroundKind::Isometric ? x : keepInside(x, spec.width, playfield.world.x);
}

std::optional<double> floorWithin(double reach, const Actor& actor, const Playfield& playfield,
                                  Footing footing) {
    const auto top =
        playfield.terrain.sweep(standingBox(actor, playfield.spec(actor.kind)), Axis::Y, reach, footing);
    if (top) return std::max(0.0, playfield.floor - *top);
    return actor.height <= reach + contactEpsilon ? std::optional(0.0) : std::nullopt;
}

bool moveAcross(Vec2 distance, Actor& actor, const Playfield& playfield) {
    const ActorSpec& spec = playfield.spec(actor.kind);
    const Vec2 wanted = actor.ground + distance;
    const Vec2 inside{insideWorld(playfield, spec, wanted.x), wanted.y};
    if (playfield.ground.hasDepth()) {
        // A charge and a missile keep to their lines.
        const bool sidesteps = actor.pose != Pose::Attack && spec.behaviour != Behaviour::Missile;
        actor.ground = playfield.ground.slide(actor.ground, inside - actor.ground, {flies(spec), sidesteps});
        actor.band = bandAfter(actor.band, actor.ground.y, playfield.ground.bands);
    } else {
        actor.ground.x = playfield.terrain.stopFor(standingBox(actor, spec), Axis::X, inside.x);
    }
    return groundLength(wanted - actor.ground) <= contactEpsilon;
}

Vec2 moveAlong(Actor& actor, const Playfield& playfield) {
    if (actor.speed == 0 && actor.depthSpeed == 0) return {};
    const Vec2 from = actor.ground;
    const Vec2 distance = Vec2{actor.speed, actor.depthSpeed} * tickSeconds;
    const bool hasDepth = playfield.ground.hasDepth();
    const bool takesSteps = !hasDepth && actor.grounded && !flies(playfield.spec(actor.kind));
    const bool isFree =
        takesSteps ? walkOver(distance.x, actor, playfield) : moveAcross(distance, actor, playfield);
    // With depth, one who slides along a wall keeps his speed.
    if (hasDepth ? actor.ground == from : !isFree) actor.speed = actor.depthSpeed = 0;
    return actor.ground - from;
}

bool isInWall(const Actor& actor, const Playfield& playfield) {
    const Ground& ground = playfield.ground;
    const ActorSpec& spec = playfield.spec(actor.kind);
    if (ground.hasDepth())
        return !ground.isInArea(actor.ground) || ground.isBlocked(actor.ground, {.flies = flies(spec)});
    return playfield.terrain.overlaps(Block::Solid, standingBox(actor, spec));
}

bool moveVertically(double distance, Actor& actor, const Playfield& playfield, Footing footing) {
    std::optional<double> stop;
    if (distance <= 0) {
        stop = floorWithin(-distance, actor, playfield, footing);
    } else {
        const ActorSpec& spec = playfield.spec(actor.kind);
        if (const auto roof = playfield.terrain.sweep(standingBox(actor, spec), Axis::Y, -distance))
            stop = playfield.floor - *roof - spec.height;
    }
    actor.height = stop.value_or(actor.height + distance);
    return !stop;
}

void applyGravity(Actor& actor, const Playfield& playfield, double gravity) {
    const double upSpeed =
        std::max(actor.upSpeed - gravity * tickSeconds, -playfield.spec(actor.kind).tuning.fallSpeed);
    const double distance =
        (actor.upSpeed + upSpeed) / 2 * tickSeconds;  // The mean speed makes the arc exact.
    const bool free = moveVertically(distance, actor, playfield);
    actor.upSpeed = free ? upSpeed : 0;
    actor.grounded = !free && distance <= 0;
}

}  // namespace duskhorn
