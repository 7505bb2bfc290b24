// Fitting the view into a window of any size, keeping its shape.
#pragma once

#include <cstdint>
#include <optional>

#include "view/geometry.hpp"

namespace duskhorn {

enum class Pixels : std::uint8_t {
    Smooth,  ///< Layers move in output pixels, so slow ones glide, and the picture fills the window.
    Retro,   ///< Layers move in view pixels, and the picture is enlarged by a whole number.
};

struct Fit {
    int scale = 1;  ///< Draw at this many pixels per view pixel,
    Size size;      ///< then show the picture at this size in the window,
    Size margin;    ///< behind black bars this thick on the left and on top.

    friend bool operator==(const Fit&, const Fit&) = default;
};

/// A window smaller than the view gets a shrunken picture, whichever `pixels` is.
Fit fitView(Size view, Size window, Pixels pixels);

/// The point of the view that a pixel of the window shows; nothing, in the black bars.
std::optional<Vec2> pointInView(Vec2 pixel, Size view, const Fit& fit);

/// The largest whole multiple of the view that fits on the desktop with a title bar.
Size openingSize(Size view, Size desktop);

}  // namespace duskhorn
