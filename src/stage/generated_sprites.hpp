// The small pictures that are made to measure: shadows, and the halves of the cursor.
#pragma once

#include "scene/sprite.hpp"

namespace duskhorn {

/// An ellipse for a body of this width, measured from its middle.
Sprite shadowSprite(double width, PictureSet& pictureSet, const JsonLocation& location);

enum class Half : std::uint8_t { Back, Front };

/// Half of a wire box on a diamond of this size, measured from the diamond's middle.
Sprite cursorSprite(Size cell, Half half, PictureSet& pictureSet, const JsonLocation& location);

}  // namespace duskhorn
