// Where the camera may go, and how much art a layer needs for that travel. All in view pixels.
#pragma once

#include <algorithm>
#include <optional>

#include "view/geometry.hpp"

namespace duskhorn {

/// On one axis, the first and last camera positions that show nothing past the world's edge.
/// In a world smaller than the view, both are its middle.
constexpr Interval cameraTravel(double view, double world) {
    const double margin = std::min(view, world) / 2;
    return {margin, world - margin};
}

/// On one axis, the point nearest to `middle` at which something this long lies inside the world.
constexpr double keepInside(double middle, double length, double world) {
    const Interval travel = cameraTravel(length, world);
    return std::clamp(middle, travel.begin, travel.end);
}

/// The camera nearest to `target`, held inside the world.
constexpr Vec2 clampCamera(Vec2 target, Vec2 view, Vec2 world) {
    return {keepInside(target.x, view.x, world.x), keepInside(target.y, view.y, world.y)};
}

/// One axis of one layer in its level.
struct LayerAxis {
    double view = 0;
    double world = 0;
    double parallax = 1;
    std::optional<double> origin{};  ///< The level's parallax origin; half the view unless given.
};

/// The part of a layer that is on screen, measured as its `position` is.
constexpr Interval visibleRange(const LayerAxis& axis, double camera) {
    const double middle = axis.parallax * camera + (1 - axis.parallax) * axis.origin.value_or(axis.view / 2);
    return {middle - axis.view / 2, middle + axis.view / 2};
}

/// What a layer must cover to fill the screen wherever the camera goes.
/// Its length is view + |parallax| × the camera's travel.
constexpr Interval requiredSpan(const LayerAxis& axis) {
    const Interval travel = cameraTravel(axis.view, axis.world);
    return hull(visibleRange(axis, travel.begin), visibleRange(axis, travel.end));
}

}  // namespace duskhorn
