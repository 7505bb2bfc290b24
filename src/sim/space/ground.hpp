// The ground that actors stand on. Where it has depth: where they may go, and how they get around things.
#pragma once

#include <optional>
#include <vector>

#include "sim/space/terrain.hpp"
#include "view/projection.hpp"

namespace duskhorn {

enum class GroundKind : std::uint8_t { Side, Plane, Isometric };

/// Floors, and what stands on them, in cells.
struct GroundGrid {
    Projection cells;
    Tiles floor;
    std::optional<Tiles> walls{};
    std::vector<bool> fades{};  ///< For each kind of wall.

    bool hasFloor(GridCell cell) const { return floor.grid->at(cell.column, cell.row) != 0; }
};

/// How a move meets what is in its way.
struct MoveRules {
    bool flies = false;  ///< Only walls stop it.
    /// If it meets something head-on, it turns toward the nearer end, if that is close.
    bool sidesteps = false;
};

/// Its own lengths are pixels, or on isometric ground cells. An actor's are always the world's.
struct Ground {
    GroundKind kind = GroundKind::Side;
    Projection projection;
    Rect area;      ///< Where feet may be.
    Terrain walls;  ///< Solids, the bases of props, and the cells that a wall closes. These stop everything.
    Terrain obstacles;  ///< Those, and cells with no floor to walk on. These stop whatever walks.
    /// What stands on the ground takes up this much of it. All take the hero's, so any gap that lets him
    /// through lets them follow.
    Vec2 base{1, 1};
    std::vector<double> bands;  ///< The world's y at each edge, from near to far.
    std::optional<GroundGrid> grid;

    bool hasDepth() const { return kind != GroundKind::Side; }

    const Terrain& obstaclesFor(MoveRules rules) const { return rules.flies ? walls : obstacles; }

    /// These two take a place in the world.
    bool isInArea(Vec2 position) const;
    bool isBlocked(Vec2 position, MoveRules rules = {}) const;

    /// Where a move ends, sliding along what it meets.
    Vec2 slide(Vec2 from, Vec2 move, MoveRules rules) const;
};

/// Ground that is seen from a little above is foreshortened: a step in depth covers this much of one across.
constexpr double foreshortening = 0.5;

/// Two things meet only if their depths are this close, in pixels.
constexpr double depthTolerance = 14;

/// How far a move goes over the ground.
inline double groundLength(Vec2 move) {
    const double depth = move.y / foreshortening;
    return std::sqrt(move.x * move.x + depth * depth);
}

}  // namespace duskhorn
