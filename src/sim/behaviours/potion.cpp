// A pickup that gives the hero back its `health`. It stays where it is while he has no need of it.
#include "sim/behaviours/actor_context.hpp"

namespace duskhorn::behaviours::potion {
namespace {

bool drink(const Actor& potion, World& world, const Playfield& playfield) {
    const int full = fullHealth(world, playfield);
    if (world.hero.health == full) return false;
    world.hero.health = std::min(full, world.hero.health + playfield.spec(potion.kind).health);
    world.events.push_back({Event::Kind::Potion, potion.ground.x});
    return true;
}

}  // namespace

extern const Behaviour behaviour{
    .word = "potion",
    .role = Role::Pickup,
    .collect = drink,
};

}  // namespace duskhorn::behaviours::potion
