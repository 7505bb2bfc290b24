// How everything but the hero behaves. Each threat begins with its `warn` clip, played in full and in view.
#pragma once

#include "sim/world.hpp"

namespace duskhorn {

/// One tick of the actor at this index.
void act(std::size_t index, World& world, const Playfield& playfield);

/// Ticks for which the dead lie fading, once their clip has played.
constexpr int fadingTicks = 24;

}  // namespace duskhorn
