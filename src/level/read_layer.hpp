// The keys of a layer, and of the art that it holds.
#pragma once

#include "level/level.hpp"

namespace duskhorn {

Layer readLayer(const Node& node);

}  // namespace duskhorn
