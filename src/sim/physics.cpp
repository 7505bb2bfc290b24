#include "sim/physics.hpp"

#include "view/camera.hpp"

namespace duskhorn {

double approach(double value, double target, double ratePerSecond) {
    const double most = ratePerSecond * tickSeconds;
    return std::clamp(target, value - most, value + most);
}

double insideWorld(const Action& action, const ActorSpec& spec, double x) {
    return action.ground.kind == GroundKind::Isometric ? x : keepInside(x, spec.width, action.world.x);
}

std::optional<double> footingWithin(double reach, const Actor& actor, const Action& action, Footing footing) {
    const Rect body = shrunk(standingBox(actor, action.spec(actor.kind)));
    const Rect below{body.x, {body.y.end, body.y.end + reach + 2 * contact}};
    std::optional<double> best;
    if (actor.height <= reach + contact) best = 0;
    const auto consider = [&](const Rect& box) {
        if (box.x.overlaps(body.x) && box.y.begin >= below.y.begin && box.y.begin <= below.y.end)
            best = std::max(best.value_or(0), action.floor - box.y.begin);
    };
    action.terrain.forEach(Block::Solid, below, consider);
    if (footing == Footing::SolidOnly) return best;
    action.terrain.forEach(Block::Platform, below, consider);
    action.terrain.forEach(Block::Ladder, below, consider);
    return best;
}

Vec2 moveAlong(Actor& actor, const Action& action) {
    if (actor.speed == 0 && actor.nearing == 0) return {};
    const ActorSpec& spec = action.spec(actor.kind);
    const Vec2 from = actor.ground;
    const Vec2 wanted = from + Vec2{actor.speed, actor.nearing} * tickSeconds;
    const Vec2 inside{insideWorld(action, spec, wanted.x), wanted.y};
    const bool flies = spec.behaviour == Behaviour::Swoop || spec.behaviour == Behaviour::Missile;
    if (action.ground.hasDepth() && !flies) {
        // A charge keeps to its line.
        actor.ground = action.ground.slide(from, inside - from, /*rounds=*/actor.pose != Pose::Attack);
        if (actor.ground == from) actor.speed = actor.nearing = 0;
    } else {
        actor.ground = {action.terrain.sweep(standingBox(actor, spec), Axis::X, inside.x), wanted.y};
        if (actor.ground.x != wanted.x) actor.speed = 0;
    }
    actor.band = bandAfter(actor.band, actor.ground.y, action.ground.bands);
    return actor.ground - from;
}

bool isInWall(const Actor& actor, const Action& action) {
    const Ground& ground = action.ground;
    if (ground.hasDepth()) return !ground.isInArea(actor.ground) || ground.isBlocked(actor.ground);
    return action.terrain.overlaps(Block::Solid, standingBox(actor, action.spec(actor.kind)));
}

bool moveUp(double distance, Actor& actor, const Action& action, Footing footing) {
    std::optional<double> stop;
    if (distance <= 0) {
        stop = footingWithin(-distance, actor, action, footing);
    } else {
        const ActorSpec& spec = action.spec(actor.kind);
        const Rect body = shrunk(standingBox(actor, spec));
        action.terrain.forEach(Block::Solid, {body.x, {body.y.begin - distance - contact, body.y.begin}},
                               [&](const Rect& roof) {
                                   const double under = action.floor - roof.y.end - spec.height;
                                   if (roof.x.overlaps(body.x) && roof.y.end <= body.y.begin &&
                                       under < stop.value_or(actor.height + distance))
                                       stop = under;
                               });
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
