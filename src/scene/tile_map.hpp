// A tile map, measured against its tilesets.
#pragma once

#include <memory>
#include <vector>

#include "scene/sprite.hpp"
#include "view/mapping.hpp"
#include "view/repeat.hpp"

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

    /// The index of the sprite that a cell shows at this time, if it shows one.
    std::optional<std::uint32_t> spriteAt(int column, int row, double seconds) const {
        const std::uint32_t kind = grid->at(column, row);
        if (kind == 0) return std::nullopt;
        const auto& [frames, fps] = kinds[kind - 1];
        const double frame =
            frames.size() > 1 ? wrap(seconds * fps + pixelEpsilon, static_cast<double>(frames.size())) : 0;
        return frames[static_cast<std::size_t>(frame)];
    }
};

/// Appends a sprite for each tile that is used, its area measured from a cell's top-left.
TileMap buildTileMap(const Tiles& tiles, Vec2 scale, PictureSet& pictureSet, Diagnostics& diagnostics,
                     std::vector<Sprite>& sprites);

}  // namespace duskhorn
