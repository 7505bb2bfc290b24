// One tick of an actor other than the hero: what every behaviour can ask and do.
#pragma once

#include "sim/moment.hpp"

namespace duskhorn {

struct Turn {
    World& world;
    const Action& action;
    std::size_t index;  ///< Not a reference, since adding an actor moves the others.
    const ActorSpec& spec;

    Actor& self() const { return world.actors[index]; }

    /// From its feet to the hero's, as if they were at one depth; and how much nearer he is.
    Vec2 toHero() const { return {world.hero.ground.x - self().ground.x, self().height - world.hero.height}; }
    double depthToHero() const { return world.hero.ground.y - self().ground.y; }

    /// Well inside the screen, so that a warning can be seen.
    bool isInView() const {
        const Vec2 offset =
            standingBox(self(), spec).middle() - cameraOf(world.hero, world.cameraLag, action);
        constexpr double share = 0.46;
        return std::abs(offset.x) < action.view.x * share && std::abs(offset.y) < action.view.y * share;
    }

    bool hasPlayed() const { return duskhorn::hasPlayed(self(), spec); }
    bool hasWaited(double seconds) const { return self().poseTicks >= toTicks(seconds); }
    void become(Pose pose) const { enter(self(), pose, world, action); }

    void faceHero() const {
        if (toHero().x != 0) self().facing = toHero().x < 0 ? Facing::Left : Facing::Right;
    }

    /// A missile at its mouth, facing its way and not yet moving.
    Actor& launchMissile() const {
        const Facing facing = self().facing;
        Actor& missile =
            addActor(world, action, spec.missile.kind.value(),
                     self().feet() + spec.mouth * Vec2{1.0 * self().direction(), 1} * scaleOf(self(), spec),
                     self().ground.y);
        missile.facing = facing;
        return missile;
    }
};

}  // namespace duskhorn
