// Which way up a picture's file says that it is to be shown.
#pragma once

#include <string_view>

#include "scene/pictures/picture.hpp"

namespace duskhorn {

struct Orientation {
    bool transposed = false;  ///< Its rows become columns, before any flip.
    Axes flip{};

    Size operator()(Size stored) const { return transposed ? Size{stored.height, stored.width} : stored; }
    Picture operator()(Picture stored) const;
};

/// From the first bytes of a file: the EXIF of a JPEG or a PNG, or the header of a TGA.
Orientation orientationOf(std::string_view start);

}  // namespace duskhorn
