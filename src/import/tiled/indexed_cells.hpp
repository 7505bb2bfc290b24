// A tile layer's cells, sorted into the different things that they hold.
#pragma once

#include "import/action/gameplay.hpp"

namespace duskhorn::import {

/// One of the different things that the cells hold.
struct DistinctTile {
    TileRef tile;
    GameTags tags;
    TileRegion region;
    std::vector<TileRegion> frames{};  ///< At an even rate; one, unless it is animated.
    double fps = 0;
};

/// A layer's cells, with each number looked up once.
struct IndexedCells {
    std::vector<DistinctTile> kinds;
    TileGrid grid;
    Vec2 corner;  ///< In the world.
};

template <class Visit>
void forEachCell(Size size, Axes reversed, Visit visit) {
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const IntPoint at{reversed.x ? size.width - 1 - x : x, reversed.y ? size.height - 1 - y : y};
            visit(at, toIndex(at.y * size.width + at.x));
        }
    }
}

/// The box round the cells that are not empty.
IntRect usedCells(const TiledCells& cells);

/// With no kinds if the layer is empty.
IndexedCells indexCells(const TiledLayer& layer, Vec2 position, MapContext& work);

}  // namespace duskhorn::import
