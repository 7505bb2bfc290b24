// Where a body fits among a map's solids. A level with anyone inside a wall would be refused.
#pragma once

#include <optional>
#include <vector>

#include "view/box_index.hpp"

namespace duskhorn::import {

class FreeSpaceFinder {
public:
    FreeSpaceFinder(const std::vector<Rect>& solids, double width, double floor);

    /// The nearest place to `feet` that is in the level, and not under the floor.
    Vec2 clampToLevel(Vec2 feet) const {
        return {std::clamp(feet.x, 0.0, m_width), std::min(feet.y, m_floor)};
    }

    /// The nearest such place where the whole body is within the level's sides, as play will hold it, and
    /// clear of the solids. With no room near, it is above them all.
    Vec2 fit(Vec2 feet, Vec2 body) const;

    /// Somewhere to stand, as near to `x` as may be: on a solid if there is one, under the most open space.
    Vec2 findGround(double x, Vec2 body) const;

private:
    /// Looks no farther up or down than `reach`.
    std::optional<Vec2> nearestFree(Vec2 feet, Vec2 body, double reach) const;

    /// From the top down, where in `band` a body at `x` has room.
    std::vector<Interval> gapsAt(double x, Interval band, Vec2 body) const;

    BoxIndex m_solids;
    double m_width;
    double m_floor;
    double m_top;  ///< Nothing solid is higher.
};

}  // namespace duskhorn::import
