// The cells of a tile layer, in any of Tiled's encodings, whole or in chunks.
#pragma once

#include "import/source_location.hpp"
#include "import/tiled/tiled_map.hpp"

namespace duskhorn::import {

/// Nothing is unpacked beyond the size that the layer declares, which comes out of `budget` first.
TiledCells readCells(const Element& layer, Budget& budget);

}  // namespace duskhorn::import
