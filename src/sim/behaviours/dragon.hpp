// The boss. It holds its ground, and takes three attacks in turn, each with its own warning. Only after a
// bite, with its skull on the floor, can it be hurt. At half its health it grows quicker and fiercer.
#pragma once

#include "sim/behaviours/actor_context.hpp"

namespace duskhorn {

void actAsDragon(const ActorContext& context);

}  // namespace duskhorn
