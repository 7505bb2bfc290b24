// Ground with depth, seen from above: a plane, and the isometric grid that refines it. Walls have no top, so
// only positions on the ground count.
#include "sim/space/ground_rules.hpp"
#include "sim/space/path.hpp"
#include "view/camera.hpp"

namespace duskhorn {
namespace {

class PlaneRules : public GroundRules {
public:
    double insideWorld(const Playfield& playfield, const ActorSpec& spec, double x) const override {
        return keepInside(x, spec.width, playfield.world.x);
    }

    double depthAt(Vec2 feet, const Playfield& /*playfield*/) const override { return feet.y; }

    void carryOver(Actor& actor, const Playfield& playfield) const override {
        actor.ground.x = insideWorld(playfield, playfield.spec(actor.kind), actor.ground.x);
        actor.height = 0;
        actor.band = bandAfter(actor.band, actor.ground.y, playfield.ground.bands);
    }

    bool isInWall(const Actor& actor, const Playfield& playfield) const override {
        return !playfield.ground.isInArea(actor.ground) ||
               playfield.ground.isBlocked(actor.ground,
                                          {.flies = playfield.spec(actor.kind).behaviour->flies});
    }

    void moveToward(Vec2 target, Actor& actor, const Playfield& playfield) const override {
        const ActorSpec& spec = playfield.spec(actor.kind);
        // An attack and a missile keep to their lines.
        const bool sidesteps = actor.pose != poses::attack && spec.role() != Role::Missile;
        actor.ground =
            playfield.ground.slide(actor.ground, target - actor.ground, {spec.behaviour->flies, sidesteps});
        actor.band = bandAfter(actor.band, actor.ground.y, playfield.ground.bands);
    }

    /// An actor that slides along a wall keeps its speed.
    bool walk(Vec2 distance, Actor& actor, const Playfield& playfield) const override {
        const Vec2 from = actor.ground;
        moveAcross(distance, actor, playfield);
        return actor.ground != from;
    }

    bool canSee(const Actor& a, const Actor& b, const Playfield& playfield) const override {
        const auto spotOf = [&](const Actor& actor) {
            return rectAround(playfield.ground.projection.toGround(actor.ground),
                              {contactEpsilon, contactEpsilon});
        };
        return playfield.ground.walls.isClear(spotOf(a).middle(), spotOf(b).middle(), {spotOf(a), spotOf(b)});
    }

    bool canTouch(const Actor& a, const Actor& b, const Rect& /*where*/,
                  const Playfield& playfield) const override {
        return canSee(a, b, playfield);
    }

    bool isIn(const Rect& area, const Actor& actor, const Playfield& playfield) const override {
        return area.touches(rectAt(playfield.ground.projection.toGround(actor.ground), {}));
    }

    bool isAt(Vec2 feet, const Actor& actor, const Playfield& /*playfield*/) const override {
        return rectAround(feet, doorReach * 2).touches(rectAt(actor.feet(), {}));
    }

    bool isPassing(Vec2 feet, const Actor& actor, const Playfield& /*playfield*/) const override {
        return std::abs(actor.ground.x - feet.x) <= doorReach.x;
    }

    /// It tries the straight line, and then going in depth at its own x and to either side of `feet`.
    bool canReach(const Actor& actor, Vec2 feet, const Playfield& playfield) const override {
        const auto arrivesBy = [&](std::initializer_list<Vec2> corners) {
            Actor walker = actor;
            walker.height = 0;
            for (const Vec2 corner : corners) moveAcross(corner - walker.ground, walker, playfield);
            return hasArrived(walker, feet);
        };
        const auto arrivesAlong = [&](double x) {
            return arrivesBy({{x, actor.ground.y}, {x, feet.y}, feet});
        };
        return arrivesBy({feet}) || arrivesAlong(actor.ground.x) || arrivesAlong(feet.x - longestSidestep) ||
               arrivesAlong(feet.x + longestSidestep);
    }

    std::optional<std::vector<GridCell>> pathTo(GridCell /*cell*/, const Actor& /*actor*/,
                                                const Playfield& /*playfield*/) const override {
        return std::nullopt;
    }

private:
    /// How near an actor must stand to a door, in pixels each way.
    static constexpr Vec2 doorReach{32, 16};

    /// In pixels: enough to get around a column, but not a wall.
    static constexpr double longestSidestep = 96;
};

class IsometricRules : public PlaneRules {
public:
    /// The grid keeps actors inside the level.
    double insideWorld(const Playfield& /*playfield*/, const ActorSpec& /*spec*/, double x) const override {
        return x;
    }

    bool isAt(Vec2 feet, const Actor& actor, const Playfield& playfield) const override {
        return cellUnder(feet, playfield) == cellUnder(actor.ground, playfield);
    }

    bool isPassing(Vec2 feet, const Actor& actor, const Playfield& playfield) const override {
        return isAt(feet, actor, playfield);
    }

    std::optional<std::vector<GridCell>> pathTo(GridCell cell, const Actor& actor,
                                                const Playfield& playfield) const override {
        return findPath(cellUnder(actor.ground, playfield), cell, playfield.ground);
    }

private:
    static GridCell cellUnder(Vec2 position, const Playfield& playfield) {
        return cellAt(playfield.ground.projection.toGround(position));
    }
};

const PlaneRules planeGround;
const IsometricRules isometricGround;

}  // namespace

const GroundRules& planeRules = planeGround;
const GroundRules& isometricRules = isometricGround;

}  // namespace duskhorn
