// A gradient as sprites: one pixel for each row, stretched sideways without end.
#pragma once

#include <vector>

#include "scene/sprite.hpp"

namespace duskhorn {

/// The colour of one row, bars included. Alpha is not premultiplied.
Color gradientColor(const Gradient& gradient, int row);

/// Unless the layer repeats downward, the end colours run on above and below.
std::vector<Sprite> gradientSprites(const Gradient& gradient, const Layer& layer, PictureSet& pictureSet);

}  // namespace duskhorn
