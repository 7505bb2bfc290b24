// What one frame draws of a sprite: a textured quad for each copy that is on screen.
#pragma once

#include <array>
#include <vector>

#include "scene/sprite.hpp"
#include "view/placement.hpp"

namespace duskhorn {

struct Quad {
    PictureId picture{};
    std::array<Vec2, 4> corners;  ///< In the coordinates of the layer's view, in the order of `corners()`.
    Rect source;                  ///< In the picture's pixels, and past its edges if it is seamless.
};

/// Appends the quads of a sprite whose layer lies at `placement` and repeats every `period` (0: never).
/// Upright quads are cut to the screen, with their edges on whole output pixels.
void addQuads(const Sprite& sprite, Vec2 period, const Placement& placement, const Viewpoint& at,
              std::vector<Quad>& quads);

}  // namespace duskhorn
