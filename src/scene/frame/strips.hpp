// A layer's line scroll at one moment, as bands of the screen. Lengths are in output pixels.
#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace duskhorn {

/// Rows of the screen on which a layer lies at one place.
struct Strip {
    Span rows;
    double left = 0;  ///< The layer's top-left x there.
};

/// From the top down. A layer with no line scroll is one strip, of all `screenRows`.
void findStrips(const SceneLayer& layer, const Viewpoint& at, Span screenRows, std::vector<Strip>& strips);

}  // namespace duskhorn
