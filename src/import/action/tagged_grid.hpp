// The terrain and the markers that the cells of a tile layer stand for.
#pragma once

#include "import/action/gameplay.hpp"

namespace duskhorn::import {

/// A tile layer, with the class and the properties of each of its tiles.
struct TaggedGrid {
    TileGrid grid;
    std::vector<GameTags> tags;  ///< A cell that holds n has `tags[n - 1]`.
    Vec2 topLeft;                ///< In the world.
    Vec2 cellSize;
};

/// Calls `visit` with each cell's column and row, and its index in reading order.
template <class Visit>
void forEachCell(Size size, Axes reversed, Visit visit) {
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const IntPoint at{reversed.x ? size.width - 1 - x : x, reversed.y ? size.height - 1 - y : y};
            visit(at, toIndex(at.y * size.width + at.x));
        }
    }
}

/// Each cell of an actor becomes one marker, and is emptied. Cells of a door, a checkpoint or a sign that
/// share an edge become one marker together, unless their properties conflict.
void takeMarkers(TaggedGrid& cells, const LayerInfo& layer, Gameplay& gameplay);

/// Merges the cells of a terrain class into runs along each row, and then merges equal runs down the rows.
/// Platforms are not merged downward, since the hero can stand on each row.
ByTerrain<std::vector<Rect>> terrainBoxes(const TaggedGrid& cells, const LayerInfo& layer,
                                          Gameplay& gameplay);

/// `tags` has an entry for each of `tiles.kinds`. A level identifies a tile by its first frame, so this gives
/// nothing if two tiles have the same first frame and different classes.
std::optional<ImportedTerrain> terrainByNumber(const std::vector<GameTags>& tags, const ImportedTiles& tiles,
                                               const std::string& layer);

}  // namespace duskhorn::import
