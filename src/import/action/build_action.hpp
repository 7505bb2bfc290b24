// From the terrain and markers of a map to a level's action, with everyone where a body fits.
#pragma once

#include "import/action/gameplay.hpp"

namespace duskhorn::import {

/// Nothing for a map that has none of the game's classes.
std::optional<ImportedAction> buildAction(MapContext& work);

}  // namespace duskhorn::import
