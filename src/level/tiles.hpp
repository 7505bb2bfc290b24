// A tile map as plain values, with no picture opened.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "level/node.hpp"

namespace duskhorn {

/// A picture cut into equal tiles, which are numbered in reading order.
struct Tileset {
    FileRef image;
    std::optional<Size> size{};  ///< Of a tile; the grid's unless given.
    int margin = 0;
    int spacing = 0;
    std::optional<int> first{};  ///< Its first tile's number; the next after the last set's unless given.
    Place place{};
};

/// One thing that a cell can hold.
struct TileKind {
    std::vector<int> frames;  ///< Tile numbers; one, unless it is animated.
    double fps = 8;
    bool transposed = false;  ///< Its rows become columns, before any flip.
    Axes flip{};
    Place place{};
};

struct TileGrid {
    Size size;
    std::vector<std::uint32_t> cells;  ///< In reading order: 0 if empty, or else 1 + the index of a kind.

    /// 0 outside the grid.
    std::uint32_t at(int column, int row) const {
        const bool isInside = Span{0, size.width}.contains(column) && Span{0, size.height}.contains(row);
        return isInside ? cells[toIndex(row) * toIndex(size.width) + toIndex(column)] : 0;
    }
};

struct Tiles {
    Size cell{1, 1};  ///< In art pixels.
    std::vector<Tileset> tilesets;
    std::vector<TileKind> kinds;
    std::shared_ptr<const TileGrid> grid;  ///< Shared, since it can be large.
};

}  // namespace duskhorn
