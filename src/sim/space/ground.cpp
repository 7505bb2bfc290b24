#include "sim/space/ground.hpp"

namespace duskhorn {
namespace {

/// A way round is looked for at this many places to each side, a quarter of a base apart.
constexpr int looksAside = 6;

Vec2 stepped(Vec2 at, Axis axis, double distance, const Ground& ground, Gait gait) {
    at[axis] = ground.barsTo(gait).stopFor(rectAround(at, ground.base), axis,
                                           ground.area[axis].nearestTo(at[axis] + distance));
    return at;
}

Vec2 steppedAside(Vec2 at, Axis ahead, double distance, const Ground& ground, Gait gait) {
    const Axis aside = crosswise(ahead);
    const double pace = std::abs(distance) * ground.base[aside] / ground.base[ahead];
    for (int look = 1; look <= looksAside; ++look) {
        for (const int side : {1, -1}) {
            const Vec2 there = stepped(at, aside, side * look * ground.base[aside] / 4, ground, gait);
            if (std::abs(stepped(there, ahead, distance, ground, gait)[ahead] - at[ahead]) > contactEpsilon)
                return stepped(at, aside, side * pace, ground, gait);
        }
    }
    return at;
}

}  // namespace

bool Ground::isInArea(Vec2 position) const {
    return grown(area, {contactEpsilon, contactEpsilon}).touches(rectAt(projection.toGround(position), {}));
}

bool Ground::isBlocked(Vec2 position, Gait gait) const {
    return barsTo(gait).overlaps(Block::Solid, rectAround(projection.toGround(position), base));
}

Vec2 Ground::slide(Vec2 from, Vec2 move, Gait gait) const {
    const Vec2 at = projection.toGround(from);
    const Vec2 step = projection.toGround(from + move) - at;
    const Vec2 to = stepped(stepped(at, Axis::X, step.x, *this, gait), Axis::Y, step.y, *this, gait);
    if (groundLength(to - at) > contactEpsilon) return projection.toWorld(to);

    const Axis ahead = std::abs(step.x) > std::abs(step.y) ? Axis::X : Axis::Y;
    const bool isHeadOn = std::abs(step[crosswise(ahead)]) <= contactEpsilon;
    const Vec2 aside = gait.rounds && isHeadOn ? steppedAside(at, ahead, step[ahead], *this, gait) : at;
    return aside == at ? from : projection.toWorld(aside);
}

}  // namespace duskhorn
