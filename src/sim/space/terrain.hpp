// What actors stand on and what stops them: solids, one-way platforms and ladders, as boxes and as tiles.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "level/tiles.hpp"
#include "view/box_index.hpp"

namespace duskhorn {

enum class Block : std::uint8_t {
    Solid,
    Platform,  ///< Can be stood on, and lets everything pass from below or the side.
    Ladder,    ///< Its top is a platform.
    None,
};

/// What a move downward can land on.
enum class Footing : std::uint8_t { Any, SolidOnly };

class Terrain {
public:
    /// A tile layer where it lies in the world.
    struct Tiles {
        std::shared_ptr<const TileGrid> grid;
        Vec2 corner;
        Vec2 cell{1, 1};
        std::vector<Block> blocks;  ///< For each value that a cell can have.
        JsonLocation layer{};
    };

    void setBoxes(Block block, const std::vector<Rect>& boxes) {
        m_boxes[std::to_underlying(block)] = BoxIndex(boxes);
    }
    void setTiles(Tiles tiles) { m_tiles = std::move(tiles); }
    const Tiles& tiles() const { return m_tiles; }

    /// Calls `visit` with each box of that kind that overlaps or touches `area`, and looks at few others.
    /// A ladder's tiles come as boxes whose tops are the ladder's.
    template <class Visit>
    void forEach(Block block, const Rect& area, Visit visit) const {
        m_boxes[std::to_underlying(block)].forEach(area, [&](const Rect& box, std::size_t) { visit(box); });
        const IntRect cells = cellsTouching(area);
        for (int row = cells.y.begin; row < cells.y.end; ++row)
            for (int column = cells.x.begin; column < cells.x.end; ++column)
                if (blockAt(column, row) == block) visit(boxOf(column, row));
    }

    /// Whether any box of that kind has more than an edge in common with `area`.
    bool overlaps(Block block, const Rect& area) const;

    /// Every move, on every kind of ground, comes down to this. It gives the near edge of the first thing
    /// that `body` would meet or touch in going `distance` along one axis. What it is already in does not
    /// stop it.
    std::optional<double> sweep(const Rect& body, Axis axis, double distance,
                                Footing footing = Footing::SolidOnly) const;

    /// How far toward `to` the middle of `body` can go along one axis, by that.
    double stopFor(const Rect& body, Axis axis, double to) const;

    /// Whether a line touches no solid, but for those that overlap one of `bodies`.
    bool isClear(Vec2 from, Vec2 to, const std::array<Rect, 2>& bodies) const;

private:
    IntRect cellsTouching(const Rect& area) const;
    Rect boxOf(int column, int row) const;
    Block blockAt(int column, int row) const { return m_tiles.blocks[m_tiles.grid->at(column, row)]; }

    std::array<BoxIndex, 3> m_boxes;
    Tiles m_tiles;
};

/// Edges that are nearer than this are taken to meet, in pixels. It is far above any rounding.
constexpr double contactEpsilon = 1e-4;

constexpr Rect shrunk(const Rect& box) { return grown(box, {-contactEpsilon, -contactEpsilon}); }

}  // namespace duskhorn
