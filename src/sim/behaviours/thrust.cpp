// A hazard that strikes on the spot, at a steady beat.
#include "sim/behaviours/actor_context.hpp"

namespace duskhorn::behaviours::thrust {
namespace {

/// Walls make no difference, so that the player can learn the beat from a safe place.
bool notices(const ActorContext& context) { return context.isHeroLevel() && context.isHeroInRange(); }

}  // namespace

extern const Behaviour behaviour{
    .word = "thrust",
    .role = Role::Hazard,
    .castsShadow = false,
    .notices = notices,
};

}  // namespace duskhorn::behaviours::thrust
