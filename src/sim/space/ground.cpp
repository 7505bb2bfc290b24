#include "sim/space/ground.hpp"

namespace duskhorn {
namespace {

/// A way around is looked for at this many places to each side, a quarter of a base apart.
constexpr int looksAside = 6;

Vec2 stepped(Vec2 at, Axis axis, double distance, const Ground& ground, MoveRules rules) {
    at[axis] = ground.obstaclesFor(rules).stopFor(rectAround(at, ground.base), axis,
                                                  ground.area[axis].nearestTo(at[axis] + distance));
    return at;
}

Vec2 steppedAside(Vec2 at, Axis ahead, double distance, const Ground& ground, MoveRules rules) {
    const Axis aside = crosswise(ahead);
    const double pace = std::abs(distance) * ground.base[aside] / ground.base[ahead];
    for (int look = 1; look <= looksAside; ++look) {
        for (const int side : {1, -1}) {
            const Vec2 there = stepped(at, aside, side * look * ground.base[aside] / 4, ground, rules);
            if (std::abs(stepped(there, ahead, distance, ground, rules)[ahead] - at[ahead]) > contactEpsilon)
                return stepped(at, aside, side * pace, ground, rules);
        }
    }
    return at;
}

}  // namespace

bool Ground::isInArea(Vec2 position) const {
    return grown(area, {contactEpsilon, contactEpsilon}).touches(rectAt(projection.toGround(position), {}));
}

bool Ground::isBlocked(Vec2 position, MoveRules rules) const {
    return obstaclesFor(rules).overlaps(Block::Solid, rectAround(projection.toGround(position), base));
}

Vec2 Ground::slide(Vec2 from, Vec2 move, MoveRules rules) const {
    const Vec2 at = projection.toGround(from);
    const Vec2 step = projection.toGround(from + move) - at;
    const Vec2 to = stepped(stepped(at, Axis::X, step.x, *this, rules), Axis::Y, step.y, *this, rules);
    if (groundLength(to - at) > contactEpsilon) return projection.toWorld(to);

    const Axis ahead = std::abs(step.x) > std::abs(step.y) ? Axis::X : Axis::Y;
    const bool isHeadOn = std::abs(step[crosswise(ahead)]) <= contactEpsilon;
    const Vec2 aside = rules.sidesteps && isHeadOn ? steppedAside(at, ahead, step[ahead], *this, rules) : at;
    return aside == at ? from : projection.toWorld(aside);
}

}  // namespace duskhorn
