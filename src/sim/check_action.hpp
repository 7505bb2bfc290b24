// Faults in an action whose keys are each sound: a start inside a wall, a door to nowhere.
#pragma once

#include "sim/action.hpp"

namespace duskhorn {

/// `node` is where the action was read from.
void checkAction(const Action& action, const Node& node);

}  // namespace duskhorn
