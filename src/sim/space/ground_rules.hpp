// The part of space.hpp that differs with the kind of ground. Each function is documented there.
#pragma once

#include "sim/space/space.hpp"

namespace duskhorn {

/// It has no state. The functions are pure virtual so that a new kind of ground cannot forget one.
class GroundRules {
public:
    virtual ~GroundRules() = default;

    virtual double insideWorld(const Playfield& playfield, const ActorSpec& spec, double x) const = 0;
    virtual double depthAt(Vec2 feet, const Playfield& playfield) const = 0;
    virtual void carryOver(Actor& actor, const Playfield& playfield) const = 0;
    virtual bool isInWall(const Actor& actor, const Playfield& playfield) const = 0;

    /// Moves `actor.ground` as far toward `target` as it can go.
    virtual void moveToward(Vec2 target, Actor& actor, const Playfield& playfield) const = 0;

    /// The move that `moveAlong` makes. False if the actor is to lose its speed.
    virtual bool walk(Vec2 distance, Actor& actor, const Playfield& playfield) const = 0;

    virtual bool canSee(const Actor& a, const Actor& b, const Playfield& playfield) const = 0;
    virtual bool canTouch(const Actor& a, const Actor& b, const Rect& where,
                          const Playfield& playfield) const = 0;

    virtual bool isIn(const Rect& area, const Actor& actor, const Playfield& playfield) const = 0;
    virtual bool isAt(Vec2 feet, const Actor& actor, const Playfield& playfield) const = 0;
    virtual bool isPassing(Vec2 feet, const Actor& actor, const Playfield& playfield) const = 0;

    /// `feet` are inside the world.
    virtual bool canReach(const Actor& actor, Vec2 feet, const Playfield& playfield) const = 0;
    virtual std::optional<std::vector<GridCell>> pathTo(GridCell cell, const Actor& actor,
                                                        const Playfield& playfield) const = 0;
};

extern const GroundRules& sideRules;
extern const GroundRules& planeRules;
extern const GroundRules& isometricRules;

/// Whether a trial walk has ended where it was meant to.
inline bool hasArrived(const Actor& walker, Vec2 feet) {
    return groundLength(walker.feet() - feet) < 10 * contactEpsilon;
}

}  // namespace duskhorn
