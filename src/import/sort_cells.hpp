// A tile layer's cells, sorted into the different things that they hold.
#pragma once

#include "import/map_job.hpp"

namespace duskhorn::import {

/// One of the different things that the cells hold.
struct Kind {
    TileRef tile;
    Meaning meaning;
    Cut own;
    std::vector<Cut> frames{};  ///< At an even rate; one, unless it is animated.
    double fps = 0;
};

/// A layer's cells, with each number looked up once.
struct Sorted {
    std::vector<Kind> kinds;
    TileGrid grid;
    Vec2 corner;  ///< In the world.
};

template <class Visit>
void forEachCell(Size size, Axes reversed, Visit visit) {
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Spot at{reversed.x ? size.width - 1 - x : x, reversed.y ? size.height - 1 - y : y};
            visit(at, toIndex(at.y * size.width + at.x));
        }
    }
}

/// The box round the cells that are not empty.
IntRect usedCells(const TiledCells& cells);

/// With no kinds if the layer is empty.
Sorted sortCells(const TiledLayer& layer, Vec2 position, MapJob& work);

}  // namespace duskhorn::import
