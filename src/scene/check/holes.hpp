// Looking in the real alpha for places where the clear colour shows.
#pragma once

#include <optional>

#include "scene/scene.hpp"

namespace duskhorn {

struct Hole {
    Vec2 camera;
    IntRect pixels;  ///< Around one patch of pixels that no layer covers with full alpha; in view pixels.
};

/// The first that shows at time 0, from up to 256 cameras spread over the level, its corners first.
std::optional<Hole> findHole(const Scene& scene);

}  // namespace duskhorn
