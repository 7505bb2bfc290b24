// The keys of an actor's clips.
#pragma once

#include "sim/actor_spec.hpp"

namespace duskhorn {

Clips readClips(const Node& node);

}  // namespace duskhorn
