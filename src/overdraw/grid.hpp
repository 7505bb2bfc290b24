// The screen as cells, few enough across that a row of them is two words.
#pragma once

#include "overdraw/cells.hpp"

namespace duskhorn {

/// One axis of the grid. Its last cell may be cut short by the screen's edge.
struct GridAxis {
    int screen = 1;
    int cell = 1;

    constexpr int count() const { return (screen + cell - 1) / cell; }

    constexpr IntRange pixelsOf(IntRange cells) const {
        return {cells.begin * cell, std::min(cells.end * cell, screen)};
    }
    constexpr IntRange pixelsOf(int index) const { return pixelsOf({index, index + 1}); }

    /// The cells that hold any of these pixels.
    constexpr IntRange touchedBy(IntRange pixels) const {
        return {pixels.begin / cell, (pixels.end - 1) / cell + 1};
    }

    /// The cells that hold none but these pixels.
    constexpr IntRange inside(IntRange pixels) const {
        return {(pixels.begin + cell - 1) / cell, pixels.end == screen ? count() : pixels.end / cell};
    }
};

struct Grid {
    GridAxis x;
    GridAxis y;

    constexpr IntRect pixelsOf(const IntRect& cells) const {
        return {x.pixelsOf(cells.x), y.pixelsOf(cells.y)};
    }
    constexpr IntRect touchedBy(const IntRect& pixels) const {
        return {x.touchedBy(pixels.x), y.touchedBy(pixels.y)};
    }

    /// For tables with an entry for each cell.
    constexpr std::size_t tableSize() const { return toIndex(y.count() * Cells::most); }
    static constexpr std::size_t tableIndex(int column, int row) {
        return toIndex(row * Cells::most + column);
    }
};

/// Cells grow with the screen. Their sides are multiples of 4, the block in which pixels are shaded.
constexpr Grid gridFor(Size screen) {
    constexpr int block = 4;
    constexpr int mostRows = 90;
    const auto axis = [](int pixels, int most) {
        return GridAxis{pixels, (pixels + most * block - 1) / (most * block) * block};
    };
    return {axis(screen.width, Cells::most), axis(screen.height, mostRows)};
}

}  // namespace duskhorn
