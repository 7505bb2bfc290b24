// The actors, doors and signs that the cells of a tile layer stand for.
#pragma once

#include "import/tiled/indexed_cells.hpp"

namespace duskhorn::import {

/// Each cell of an actor is one actor, and is emptied. Cells of a door, a checkpoint or a sign that share
/// an edge are one marker, unless their properties disagree.
void takeMarkers(IndexedCells& indexed, const TiledLayer& layer, MapContext& work);

/// Joins cells of a class along each row, and then runs that are alike down the rows. Platforms keep
/// their rows, since each has a top of its own.
ByTerrain<std::vector<Rect>> terrainBoxes(const IndexedCells& indexed, const TiledLayer& layer,
                                          MapContext& work);

/// A level knows a tile by its first frame, so two tiles that share one must share a class.
std::optional<ImportedTerrain> terrainByNumber(const std::vector<DistinctTile>& kinds,
                                               const ImportedTiles& tiles, const std::string& layer);

}  // namespace duskhorn::import
