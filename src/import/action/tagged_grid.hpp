// The actors, doors and signs that the cells of a tile layer stand for.
#pragma once

#include "import/tiled/indexed_cells.hpp"

namespace duskhorn::import {

/// Each cell of an actor is one actor, and is emptied. Cells of a door, a checkpoint or a sign that share
/// an edge are one marker, unless their properties disagree.
void takeMarkers(IndexedCells& indexed, const TiledLayer& layer, MapContext& work);

}  // namespace duskhorn::import
