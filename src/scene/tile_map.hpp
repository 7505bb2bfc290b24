// A tile map, measured against its tilesets.
#pragma once

#include <memory>
#include <vector>

#include "scene/sprite.hpp"

namespace duskhorn {

struct TileMap {
    /// What one kind of cell shows: a frame at a time, each an index into the layer's sprites.
    struct Kind {
        std::vector<std::optional<std::uint32_t>> frames;
        double fps = 1;
    };

    std::shared_ptr<const TileGrid> grid;
    std::vector<Kind> kinds;
    Vec2 cell;   ///< In view pixels.
    Rect reach;  ///< Holds any cell and its tile, from the cell's top-left.
};

/// Appends a sprite for each tile that is used, its area measured from a cell's top-left.
TileMap buildTileMap(const Tiles& tiles, Vec2 scale, Album& album, Diagnostics& diagnostics,
                     std::vector<Sprite>& sprites);

}  // namespace duskhorn
