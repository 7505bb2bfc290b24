// Where a body fits among a map's solids. A level with anyone inside a wall would be refused.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "view/geometry.hpp"

namespace duskhorn::import {

class Room {
public:
    Room(const std::vector<Rect>& solids, double width, double floor);

    /// The nearest place to `feet` that is in the level, and not under the floor.
    Vec2 hold(Vec2 feet) const { return {std::clamp(feet.x, 0.0, m_width), std::min(feet.y, m_floor)}; }

    /// The nearest such place that is also clear of the solids.
    Vec2 fit(Vec2 feet, Vec2 body) const;

    /// Somewhere to stand, as near to `x` as may be: on a solid if there is one, under the most open space.
    Vec2 findFooting(double x, Vec2 body) const;

private:
    /// From the top down, where a body at `x` has room. The first is open above, so there is always one.
    std::vector<Interval> gapsAt(double x, Vec2 body) const;

    /// Sorted by their left edges, and kept apart by width so that a long one slows no search for the rest.
    std::map<double, std::vector<Rect>> m_byMostWidth;
    double m_width;
    double m_floor;
};

}  // namespace duskhorn::import
