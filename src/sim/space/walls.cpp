#include "sim/space/walls.hpp"

#include "sim/space/physics.hpp"

namespace duskhorn {
namespace {

/// On ground with depth, a way may go this far to the side, in pixels: round a column, but not a wall.
constexpr double longestSidestep = 96;

/// A little less than its body, so that no line runs along the floor or a wall that it touches.
Rect coreOf(const Actor& actor, const Playfield& playfield) {
    return shrunk(shrunk(standingBox(actor, playfield.spec(actor.kind))));
}

/// With depth, walls have no top, so only the places on the ground count.
bool isClearOnGround(const Actor& a, const Actor& b, const Ground& ground) {
    const auto spotOf = [&](const Actor& actor) {
        return rectAround(ground.projection.toGround(actor.ground), {contactEpsilon, contactEpsilon});
    };
    return ground.walls.isClear(spotOf(a).middle(), spotOf(b).middle(), {spotOf(a), spotOf(b)});
}

}  // namespace

bool canSee(const Actor& a, const Actor& b, const Playfield& playfield) {
    if (playfield.ground.hasDepth()) return isClearOnGround(a, b, playfield.ground);
    const std::array cores{coreOf(a, playfield), coreOf(b, playfield)};
    return playfield.terrain.isClear(cores[0].middle(), cores[1].middle(), cores);
}

bool canTouch(const Actor& a, const Actor& b, const Rect& where, const Playfield& playfield) {
    if (playfield.ground.hasDepth()) return isClearOnGround(a, b, playfield.ground);
    const std::array cores{coreOf(a, playfield), coreOf(b, playfield)};
    // Part of a blow may pass over a low wall, or under a beam.
    return std::ranges::any_of(std::array{where.middle().y, where.y.begin, where.y.end}, [&](double y) {
        const Vec2 point{where.middle().x, y};
        return playfield.terrain.isClear(cores[0].nearestTo(point), cores[1].nearestTo(point), cores);
    });
}

bool canReach(const Actor& actor, Vec2 feet, const Playfield& playfield) {
    feet.x = insideWorld(playfield, playfield.spec(actor.kind), feet.x);
    const bool hasDepth = playfield.ground.hasDepth();
    const auto arrivesBy = [&](std::initializer_list<Vec2> corners) {
        Actor walker = actor;
        if (hasDepth) walker.height = 0;
        for (const Vec2 corner : corners) {
            const Vec2 way = corner - walker.feet();
            moveAcross({way.x, hasDepth ? way.y : 0}, walker, playfield);
            if (!hasDepth) moveVertically(-way.y, walker, playfield, Footing::SolidOnly);
        }
        return groundLength(walker.feet() - feet) < 10 * contactEpsilon;
    };
    const Vec2 from = hasDepth ? actor.ground : actor.feet();
    const auto arrivesAlong = [&](double x) { return arrivesBy({{x, from.y}, {x, feet.y}, feet}); };
    return arrivesBy({feet}) || arrivesAlong(from.x) ||
           (hasDepth && (arrivesAlong(feet.x - longestSidestep) || arrivesAlong(feet.x + longestSidestep)));
}

}  // namespace duskhorn
