#include "sim/physics.hpp"

#include "view/camera.hpp"

namespace duskhorn {

double approach(double value, double target, double ratePerSecond) {
    const double most = ratePerSecond * tickSeconds;
    return std::clamp(target, value - most, value + most);
}

double insideWorld(const Action& action, const ActorSpec& spec, double x) {
    return keepInside(x, spec.width, action.world.x);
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

double moveSideways(Actor& actor, const Action& action) {
    if (actor.speed == 0) return 0;
    const ActorSpec& spec = action.spec(actor.kind);
    const double from = actor.ground.x;
    const double wanted = from + actor.speed * tickSeconds;
    double to = insideWorld(action, spec, wanted);

    const Rect body = shrunk(standingBox(actor, spec));
    action.terrain.forEach(Block::Solid, hull(body, moved(body, {to - from, 0})), [&](const Rect& wall) {
        if (!wall.y.overlaps(body.y)) return;
        if (wall.x.begin >= body.x.end) to = std::min(to, wall.x.begin - spec.width / 2);
        if (wall.x.end <= body.x.begin) to = std::max(to, wall.x.end + spec.width / 2);
    });
    actor.ground.x = to;
    if (to != wanted) actor.speed = 0;
    return to - from;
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
