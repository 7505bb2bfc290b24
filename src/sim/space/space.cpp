#include "sim/space/space.hpp"

#include "sim/space/ground_rules.hpp"

namespace duskhorn {
namespace {

const GroundRules& rulesOf(const Playfield& playfield) {
    switch (playfield.ground.kind) {
        case GroundKind::Plane: return planeRules;
        case GroundKind::Isometric: return isometricRules;
        case GroundKind::Side: break;
    }
    return sideRules;
}

}  // namespace

double insideWorld(const Playfield& playfield, const ActorSpec& spec, double x) {
    return rulesOf(playfield).insideWorld(playfield, spec, x);
}

double depthAt(Vec2 feet, const Playfield& playfield) { return rulesOf(playfield).depthAt(feet, playfield); }

void carryOver(Actor& actor, const Playfield& playfield) { rulesOf(playfield).carryOver(actor, playfield); }

bool isInWall(const Actor& actor, const Playfield& playfield) {
    return rulesOf(playfield).isInWall(actor, playfield);
}

std::optional<double> floorWithin(double reach, const Actor& actor, const Playfield& playfield,
                                  Footing footing) {
    const auto top =
        playfield.terrain.sweep(standingBox(actor, playfield.spec(actor.kind)), Axis::Y, reach, footing);
    if (top) return std::max(0.0, playfield.floor - *top);
    return actor.height <= reach + contactEpsilon ? std::optional(0.0) : std::nullopt;
}

bool moveAcross(Vec2 distance, Actor& actor, const Playfield& playfield) {
    const Vec2 wanted = actor.ground + distance;
    const Vec2 inside{insideWorld(playfield, playfield.spec(actor.kind), wanted.x), wanted.y};
    rulesOf(playfield).moveToward(inside, actor, playfield);
    return groundLength(wanted - actor.ground) <= contactEpsilon;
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

Vec2 moveAlong(Actor& actor, const Playfield& playfield) {
    if (actor.speed == 0 && actor.depthSpeed == 0) return {};
    const Vec2 from = actor.ground;
    if (!rulesOf(playfield).walk(Vec2{actor.speed, actor.depthSpeed} * tickSeconds, actor, playfield))
        actor.speed = actor.depthSpeed = 0;
    return actor.ground - from;
}

void applyGravity(Actor& actor, const Playfield& playfield, double gravity) {
    const double upSpeed =
        std::max(actor.upSpeed - gravity * tickSeconds, -playfield.spec(actor.kind).tuning.fallSpeed);
    const double distance = (actor.upSpeed + upSpeed) / 2 * tickSeconds;  // The mean makes the arc exact.
    const bool isFree = moveVertically(distance, actor, playfield);
    actor.upSpeed = isFree ? upSpeed : 0;
    actor.grounded = !isFree && distance <= 0;
}

bool canSee(const Actor& a, const Actor& b, const Playfield& playfield) {
    return rulesOf(playfield).canSee(a, b, playfield);
}

bool canTouch(const Actor& a, const Actor& b, const Rect& where, const Playfield& playfield) {
    return rulesOf(playfield).canTouch(a, b, where, playfield);
}

bool isIn(const Rect& area, const Actor& actor, const Playfield& playfield) {
    return rulesOf(playfield).isIn(area, actor, playfield);
}

bool isAt(Vec2 feet, const Actor& actor, const Playfield& playfield) {
    return rulesOf(playfield).isAt(feet, actor, playfield);
}

bool isPassing(Vec2 feet, const Actor& actor, const Playfield& playfield) {
    return rulesOf(playfield).isPassing(feet, actor, playfield);
}

bool canReach(const Actor& actor, Vec2 feet, const Playfield& playfield) {
    feet.x = insideWorld(playfield, playfield.spec(actor.kind), feet.x);
    return rulesOf(playfield).canReach(actor, feet, playfield);
}

std::optional<std::vector<GridCell>> pathTo(GridCell cell, const Actor& actor, const Playfield& playfield) {
    return rulesOf(playfield).pathTo(cell, actor, playfield);
}

}  // namespace duskhorn
