// The terrain that a tile layer makes, as boxes or by the numbers of its tiles.
#pragma once

#include "import/tiled/indexed_cells.hpp"

namespace duskhorn::import {

/// Joins cells of a class along each row, and then runs that are alike down the rows. Platforms keep
/// their rows, since each has a top of its own.
ByTerrain<std::vector<Rect>> terrainBoxes(const IndexedCells& indexed, const TiledLayer& layer,
                                          MapContext& work);

/// A level knows a tile by its first frame, so two tiles that share one must share a class.
std::optional<ImportedTerrain> terrainByNumber(const std::vector<DistinctTile>& kinds,
                                               const ImportedTiles& tiles, const std::string& layer);

}  // namespace duskhorn::import
