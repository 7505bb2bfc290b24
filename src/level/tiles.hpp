// A tile map as plain values, with no picture opened.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/limits.hpp"
#include "json/location.hpp"
#include "view/geometry.hpp"

namespace duskhorn {

/// A number in a row has its tile in its low bits and its flips in its top four, as Tiled writes them.
constexpr std::uint32_t flipXBit = 1U << 31;
constexpr std::uint32_t flipYBit = 1U << 30;
constexpr std::uint32_t transposedBit = 1U << 29;
constexpr auto tileBits = static_cast<std::uint32_t>(limits::tileNumber.most);

/// A picture cut into equal tiles, which are numbered in reading order.
struct Tileset {
    FileRef image;
    std::optional<Size> size{};  ///< Of a tile; the grid's unless given.
    int margin = 0;
    int spacing = 0;
    std::optional<int> first{};  ///< Its first tile's number; the next after the last set's unless given.
    JsonLocation location{};
};

/// Where a tileset's tiles lie, once the size of its picture is known.
struct Slicing {
    Size picture;
    Size tile;
    int margin = 0;
    int spacing = 0;

    constexpr Size grid() const {
        const auto fit = [&](int room, int side) {
            return std::max(0, room - margin + spacing) / (side + spacing);
        };
        return {fit(picture.width, tile.width), fit(picture.height, tile.height)};
    }

    constexpr int count() const { return grid().width * grid().height; }

    /// `index` is from 0, and below the count.
    constexpr Rect sourceOf(int index) const {
        const int columns = grid().width;
        const Vec2 pitch = toVec2({tile.width + spacing, tile.height + spacing});
        return rectAt(toVec2({margin, margin}) + toVec2({index % columns, index / columns}) * pitch,
                      toVec2(tile));
    }
};

/// One thing that a cell can hold.
struct TileKind {
    std::vector<int> frames;  ///< Tile numbers; one, unless it is animated.
    double fps = 8;
    bool transposed = false;  ///< Its rows become columns, before any flip.
    Axes flip{};
    JsonLocation location{};
};

struct TileGrid {
    Size size;
    std::vector<std::uint32_t> cells;  ///< In reading order: 0 if empty, or else 1 + the index of a kind.

    /// 0 outside the grid.
    std::uint32_t at(int column, int row) const {
        const bool isInside =
            IntRange{0, size.width}.contains(column) && IntRange{0, size.height}.contains(row);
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
