// One tick of an actor other than the hero: what every behaviour can ask and do. This header is all that a
// behaviour's file needs.
#pragma once

#include "sim/space/space.hpp"
#include "sim/world.hpp"

namespace duskhorn {

struct ActorContext {
    World& world;
    const Playfield& playfield;
    std::size_t index;  ///< Not a reference, since adding an actor moves the others.
    const ActorSpec& spec;

    Actor& self() const { return world.actors[index]; }

    // ---- Questions.

    /// From its feet to the hero's, as if they were at one depth; and how much nearer the camera he is.
    Vec2 toHero() const { return {world.hero.ground.x - self().ground.x, self().height - world.hero.height}; }
    double depthToHero() const { return world.hero.ground.y - self().ground.y; }

    /// Well inside the screen, so that a warning can be seen.
    bool isInView() const;

    /// The hero is alive and within `sight` sideways, and this actor is in view.
    bool isHeroInRange() const;

    /// He is at most half a screen above or below.
    bool isHeroLevel() const { return std::abs(toHero().y) <= playfield.view.y / 2; }

    /// He is so near its depth that a run at him would hit.
    bool isHeroInLane() const;

    bool hasLineOfSight() const { return canSee(self(), world.hero, playfield); }
    bool seesHero() const { return isHeroLevel() && isHeroInRange() && hasLineOfSight(); }

    /// These two are about its present pose.
    bool hasPlayed() const { return duskhorn::hasPlayed(self(), spec); }
    bool hasWaited(double seconds) const { return self().poseTicks >= toTicks(seconds); }

    // ---- Actions.

    void setPose(Pose pose) const { duskhorn::setPose(self(), pose, world, playfield); }
    void faceHero() const;

    /// One step forward at `speed`, in pixels a second. False at a wall or, on foot, at an edge.
    bool advance(double speed) const;

    /// One tick of a run at the hero. False once it is stopped, has gone well past him, or has run too long.
    bool runPastHero() const;

    /// Gets ready for such a run: it steps into the hero's lane and, if it came in a wave, hunts him down.
    void closeIn() const;

    /// A missile at its mouth, facing its way and not yet moving.
    Actor& launchMissile() const;
};

}  // namespace duskhorn
