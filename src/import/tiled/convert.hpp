// From a Tiled map to the draft of a level. Map pixels are world pixels.
#pragma once

#include "import/action/gameplay.hpp"
#include "import/context.hpp"
#include "import/imported_level.hpp"

namespace duskhorn::import {

ImportedLevel convertMap(ImportContext& context);

/// Gives `layer` its art, and `work` its terrain and markers. False if there is nothing to draw.
bool convertTiles(const TiledLayer& source, ImportedLayer& layer, MapContext& work);

}  // namespace duskhorn::import
