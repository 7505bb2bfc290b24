// How many times a plan draws each pixel, as a picture.
#pragma once

#include "scene/frame/plan.hpp"

namespace duskhorn {

/// For once, twice, three times, four times, and more.
constexpr auto heatColors =
    std::to_array<Color>({{30, 50, 140}, {40, 170, 90}, {240, 220, 60}, {250, 130, 40}, {240, 40, 60}});

/// One pixel for each of the view's, counted at its middle. A rotated quad counts as its bounding box.
Picture heatMap(const FramePlan& plan);

}  // namespace duskhorn
