// Giving the tiles of one layer their tilesets and numbers in the level.
#pragma once

#include "import/tiled/indexed_cells.hpp"

namespace duskhorn::import {

/// Takes the grid out of `indexed`.
ImportedTiles toTiles(IndexedCells& indexed, const TiledLayer& layer, Size cell);

}  // namespace duskhorn::import
