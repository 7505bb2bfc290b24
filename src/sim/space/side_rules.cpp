// Ground seen from the side: one depth, with solids, platforms and ladders above a floor.
#include "sim/space/ground_rules.hpp"
#include "view/camera.hpp"

namespace duskhorn {
namespace {

class SideRules : public GroundRules {
public:
    double insideWorld(const Playfield& playfield, const ActorSpec& spec, double x) const override {
        return keepInside(x, spec.width, playfield.world.x);
    }

    double depthAt(Vec2 /*feet*/, const Playfield& playfield) const override { return playfield.floor; }

    void carryOver(Actor& actor, const Playfield& playfield) const override {
        actor.height = std::max(0.0, playfield.floor - actor.feet().y);
        actor.ground = {insideWorld(playfield, playfield.spec(actor.kind), actor.ground.x), playfield.floor};
        actor.band = 0;
        actor.depthSpeed = 0;
        actor.heading = {};
    }

    bool isInWall(const Actor& actor, const Playfield& playfield) const override {
        return playfield.terrain.overlaps(Block::Solid, bodyOf(actor, playfield));
    }

    void moveToward(Vec2 target, Actor& actor, const Playfield& playfield) const override {
        actor.ground.x = playfield.terrain.stopFor(bodyOf(actor, playfield), Axis::X, target.x);
    }

    /// Where the plain move is stopped or leaves a walker in the air, it tries the move a step higher, and
    /// comes down on what is there.
    bool walk(Vec2 distance, Actor& actor, const Playfield& playfield) const override {
        if (!actor.grounded || playfield.spec(actor.kind).behaviour->flies)
            return moveAcross(distance, actor, playfield);
        Actor stepping = actor;
        const bool isFree = moveAcross({distance.x, 0}, actor, playfield);
        if (isFree && floorWithin(0, actor, playfield)) return true;

        moveVertically(stepHeight, stepping, playfield);
        const bool isFreeAbove = moveAcross({distance.x, 0}, stepping, playfield);
        const bool lands = !moveVertically(actor.height - stepHeight - stepping.height, stepping, playfield);
        const double gain = (stepping.ground.x - actor.ground.x) * (distance.x < 0 ? -1 : 1);
        if (!lands || gain < (isFree ? -contactEpsilon : contactEpsilon)) return isFree;
        actor = stepping;
        return isFreeAbove;
    }

    bool canSee(const Actor& a, const Actor& b, const Playfield& playfield) const override {
        const std::array cores{coreOf(a, playfield), coreOf(b, playfield)};
        return playfield.terrain.isClear(cores[0].middle(), cores[1].middle(), cores);
    }

    bool canTouch(const Actor& a, const Actor& b, const Rect& where,
                  const Playfield& playfield) const override {
        const std::array cores{coreOf(a, playfield), coreOf(b, playfield)};
        // Part of a hit may pass over a low wall, or under a beam.
        return std::ranges::any_of(std::array{where.middle().y, where.y.begin, where.y.end}, [&](double y) {
            const Vec2 point{where.middle().x, y};
            return playfield.terrain.isClear(cores[0].nearestTo(point), cores[1].nearestTo(point), cores);
        });
    }

    bool isIn(const Rect& area, const Actor& actor, const Playfield& playfield) const override {
        return area.overlaps(bodyOf(actor, playfield));
    }

    bool isAt(Vec2 feet, const Actor& actor, const Playfield& /*playfield*/) const override {
        return rectAround(feet, doorReach * 2).touches(rectAt(actor.feet(), {}));
    }

    bool isPassing(Vec2 feet, const Actor& actor, const Playfield& playfield) const override {
        const ActorSpec& spec = playfield.spec(actor.kind);
        const double headroom = spec.tuning.jumpHeight + spec.height;
        const Vec2 offset = actor.feet() - feet;
        return std::abs(offset.x) <= doorReach.x && offset.y <= 1 && offset.y >= -headroom;
    }

    /// It tries going across and then up or down, and the other way about.
    bool canReach(const Actor& actor, Vec2 feet, const Playfield& playfield) const override {
        const auto arrivesBy = [&](Vec2 corner) {
            Actor walker = actor;
            for (const Vec2 goal : {corner, feet}) {
                const Vec2 way = goal - walker.feet();
                moveAcross({way.x, 0}, walker, playfield);
                moveVertically(-way.y, walker, playfield, Footing::SolidOnly);
            }
            return hasArrived(walker, feet);
        };
        return arrivesBy(actor.feet()) || arrivesBy({actor.ground.x, feet.y});
    }

    std::optional<std::vector<GridCell>> pathTo(GridCell /*cell*/, const Actor& /*actor*/,
                                                const Playfield& /*playfield*/) const override {
        return std::nullopt;
    }

private:
    /// How near an actor must stand to a door, in pixels each way.
    static constexpr Vec2 doorReach{40, 40};

    static Rect bodyOf(const Actor& actor, const Playfield& playfield) {
        return standingBox(actor, playfield.spec(actor.kind));
    }

    /// A little less than its body, so that no line runs along the floor or a wall that it touches.
    static Rect coreOf(const Actor& actor, const Playfield& playfield) {
        return shrunk(shrunk(bodyOf(actor, playfield)));
    }
};

const SideRules sideGround;

}  // namespace

const GroundRules& sideRules = sideGround;

}  // namespace duskhorn
