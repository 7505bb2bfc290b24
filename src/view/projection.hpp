// From places on the ground to the world that the camera sees, and back.
#pragma once

#include <cmath>
#include <compare>
#include <span>

#include "view/geometry.hpp"

namespace duskhorn {

/// The box around a box's corners, once `move` has moved each.
template <class Move>
constexpr Rect boundingBox(const Rect& box, Move move) {
    Rect result = rectAt(move(box.topLeft()), {});
    for (const Vec2 corner : {Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}})
        result = hull(result, rectAt(move(box.topLeft() + box.size() * corner), {}));
    return result;
}

/// The default leaves every place where it is.
struct Projection {
    Vec2 origin{};      ///< Where the ground's (0, 0) lies,
    Vec2 across{1, 0};  ///< and where a step along each of its axes leads.
    Vec2 down{0, 1};

    constexpr Vec2 toWorld(Vec2 ground) const { return origin + across * ground.x + down * ground.y; }

    constexpr Vec2 toGround(Vec2 world) const {
        const auto cross = [](Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; };
        return Vec2{cross(world - origin, down), cross(across, world - origin)} / cross(across, down);
    }

    /// These two give the least box that holds what a box becomes.
    constexpr Rect boxInWorld(const Rect& ground) const {
        return boundingBox(ground, [this](Vec2 corner) { return toWorld(corner); });
    }
    constexpr Rect boxOnGround(const Rect& world) const {
        return boundingBox(world, [this](Vec2 corner) { return toGround(corner); });
    }
};

/// These two are for grids, whose cells have their middles at whole numbers. `corner` is the first
/// cell's top-left, or the top of its diamond.
constexpr Projection squareCells(Vec2 corner, Vec2 cell) {
    return {corner + cell / 2, {cell.x, 0}, {0, cell.y}};
}
constexpr Projection diamondCells(Vec2 corner, Vec2 cell) {
    return {corner + Vec2{0, cell.y / 2}, cell / 2, cell * Vec2{-0.5, 0.5}};
}

struct GridCell {
    int column = 0;
    int row = 0;

    constexpr Vec2 middle() const { return {1.0 * column, 1.0 * row}; }

    friend constexpr auto operator<=>(GridCell, GridCell) = default;
};

/// The cell that holds a place on the ground.
inline GridCell cellAt(Vec2 ground) {
    const auto nearest = [](double position) {
        return static_cast<int>(std::clamp(std::floor(position + 0.5), -1e9, 1e9));
    };
    return {nearest(ground.x), nearest(ground.y)};
}

/// A band changes only this far past its edge, in pixels, so that it cannot flicker there.
constexpr double bandSlack = 3;

/// How many of `edges`, which run from near to far, lie in front of `depth`.
constexpr int bandAt(double depth, std::span<const double> edges) {
    return static_cast<int>(std::ranges::count_if(edges, [&](double edge) { return depth < edge; }));
}

/// The same, for an actor that was in `band` a moment ago.
constexpr int bandAfter(int band, double depth, std::span<const double> edges) {
    return std::clamp(band, bandAt(depth + bandSlack, edges), bandAt(depth - bandSlack, edges));
}

}  // namespace duskhorn
