// What bears actors and what stops them: solids, one-way ledges and ladders, as boxes and as tiles.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "level/tiles.hpp"

namespace duskhorn {

enum class Block : std::uint8_t {
    Solid,
    Platform,  ///< Bears from above, and lets everything pass from below or the side.
    Ladder,    ///< Its top bears as a platform does.
    None,
};

class Terrain {
public:
    /// A tile layer where it lies in the world.
    struct Tiles {
        std::shared_ptr<const TileGrid> grid;
        Vec2 corner;
        Vec2 cell{1, 1};
        std::vector<Block> blocks;  ///< For each value that a cell can have.
    };

    void setBoxes(Block block, std::vector<Rect> boxes);
    void setTiles(Tiles tiles) { m_tiles = std::move(tiles); }

    const std::vector<Rect>& boxes(Block block) const {
        return m_boxes[static_cast<std::size_t>(block)].sorted;
    }

    /// Calls `visit` with each box of that kind that overlaps or touches `area`. It looks at no others
    /// but those near it in x. A ladder's tiles come as boxes whose tops are the ladder's.
    template <class Visit>
    void forEach(Block block, const Rect& area, Visit visit) const {
        const auto& [sorted, widest] = m_boxes[static_cast<std::size_t>(block)];
        auto box = std::ranges::lower_bound(sorted, area.x.begin - widest, {},
                                            [](const Rect& r) { return r.x.begin; });
        for (; box != sorted.end() && box->x.begin <= area.x.end; ++box)
            if (box->x.end >= area.x.begin && box->y.begin <= area.y.end && box->y.end >= area.y.begin)
                visit(*box);

        const Box cells = cellsTouching(area);
        for (int row = cells.y.begin; row < cells.y.end; ++row)
            for (int column = cells.x.begin; column < cells.x.end; ++column)
                if (blockAt(column, row) == block) visit(boxOf(column, row));
    }

    /// Whether any box of that kind has more than an edge in common with `area`.
    bool overlaps(Block block, const Rect& area) const;

private:
    struct Boxes {
        std::vector<Rect> sorted;  ///< By their left edges.
        double widest = 0;
    };

    Box cellsTouching(const Rect& area) const;
    Rect boxOf(int column, int row) const;
    Block blockAt(int column, int row) const {
        return m_tiles
            .blocks[m_tiles.grid->cells[toIndex(row) * toIndex(m_tiles.grid->size.width) + toIndex(column)]];
    }

    std::array<Boxes, 3> m_boxes;
    Tiles m_tiles;
};

/// Edges that are nearer than this are taken to meet, in pixels. It is far above any rounding.
constexpr double contact = 1e-4;

constexpr Rect shrunk(const Rect& box) {
    return {{box.x.begin + contact, box.x.end - contact}, {box.y.begin + contact, box.y.end - contact}};
}

}  // namespace duskhorn
