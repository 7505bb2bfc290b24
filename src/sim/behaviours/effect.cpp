// An effect such as a spark. It is made in the `die` pose, so it plays that clip and is gone.
#include "sim/behaviours/actor_context.hpp"

namespace duskhorn::behaviours::effect {

extern const Behaviour behaviour{
    .word = "effect",
    .role = Role::Effect,
    .castsShadow = false,
};

}  // namespace duskhorn::behaviours::effect
