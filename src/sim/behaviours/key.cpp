// A pickup that opens doors. If it is one of the hero's `charms`, it also raises his health and heals him.
#include "sim/behaviours/actor_context.hpp"

namespace duskhorn::behaviours::key {
namespace {

bool take(const Actor& key, World& world, const Playfield& playfield) {
    const int fullBefore = fullHealth(world, playfield);
    world.keys.insert(playfield.spec(key.kind).name);
    const int full = fullHealth(world, playfield);
    if (full > fullBefore) world.hero.health = full;
    world.events.push_back({Event::Kind::Key, key.ground.x});
    return true;
}

}  // namespace

extern const Behaviour behaviour{
    .word = "key",
    .role = Role::Pickup,
    .isKey = true,
    .collect = take,
};

}  // namespace duskhorn::behaviours::key
