// A tile layer as a level's `tiles`, or as `sprites` where a grid could not show it as Tiled does.
#pragma once

#include "import/action/gameplay.hpp"

namespace duskhorn::import {

/// Gives `layer` its art, and `work` its terrain and markers. False if there is nothing to draw.
bool convertTiles(const TiledLayer& source, ImportedLayer& layer, MapContext& work);

}  // namespace duskhorn::import
