// The terrain that a tile layer makes, as boxes or by the numbers of its tiles.
#pragma once

#include "import/sort_cells.hpp"

namespace duskhorn::import {

/// Joins cells of a class along each row, and then runs that are alike down the rows. Platforms keep
/// their rows, since each has a top of its own.
ByTerrain<std::vector<Rect>> terrainBoxes(const Sorted& sorted, const TiledLayer& layer, MapJob& work);

/// A level knows a tile by its first frame, so two tiles that share one must share a class.
std::optional<DraftTerrain> terrainByNumber(const std::vector<Kind>& kinds, const DraftTiles& tiles,
                                            const std::string& layer);

}  // namespace duskhorn::import
