// One tick of an actor other than the hero: what every behaviour can ask and do.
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

    /// From its feet to the hero's, as if they were at one depth; and how much nearer he is.
    Vec2 toHero() const { return {world.hero.ground.x - self().ground.x, self().height - world.hero.height}; }
    double depthToHero() const { return world.hero.ground.y - self().ground.y; }

    /// Well inside the screen, so that a warning can be seen.
    bool isInView() const {
        const Vec2 offset = standingBox(self(), spec).middle() - world.camera.center(world.hero, playfield);
        constexpr double share = 0.46;
        return std::abs(offset.x) < playfield.view.x * share && std::abs(offset.y) < playfield.view.y * share;
    }

    bool hasPlayed() const { return duskhorn::hasPlayed(self(), spec); }
    bool hasWaited(double seconds) const { return self().poseTicks >= toTicks(seconds); }
    void setPose(Pose pose) const { duskhorn::setPose(self(), pose, world, playfield); }

    void faceHero() const {
        if (toHero().x != 0) self().facing = toHero().x < 0 ? Facing::Left : Facing::Right;
    }

    /// A missile at its mouth, facing its way and not yet moving. It gets there from the middle of its body,
    /// so a mouth that pokes through a wall sends nothing to the other side.
    Actor& launchMissile() const {
        const Actor maker = self();
        const int kind = spec.missile.kind.value();
        const Vec2 mouth = spec.mouth * Vec2{1.0 * maker.direction(), 1} * scaleOf(maker, spec);
        const double lift = std::max(0.0, (spec.height - playfield.spec(kind).height) / 2);
        Actor& missile = addActor(world, playfield, kind, maker.feet() - Vec2{0, lift}, maker.ground.y);
        missile.facing = maker.facing;
        if (isInWall(missile, playfield)) {
            duskhorn::setPose(missile, Pose::Die, world,
                              playfield);  // It is larger than its maker, and has no room.
        } else {
            moveVertically(-mouth.y - lift, missile, playfield, Footing::SolidOnly);
            moveAcross({mouth.x, 0}, missile, playfield);
        }
        return missile;
    }
};

}  // namespace duskhorn
