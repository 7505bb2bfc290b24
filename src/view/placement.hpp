// The one rule: where a layer's view looks, and so where its art lands on the screen.
//
// Lengths are in view pixels (the level's own) unless they say output pixels (the window's).
// Everything is worked out afresh from the camera, so no error builds up from frame to frame.
#pragma once

#include "view/geometry.hpp"

namespace duskhorn {

/// How one layer moves. The default is fixed in the world, as the action is.
struct Motion {
    Vec2 parallax{1, 1};  ///< 0 stays put, 1 moves with the world, more rushes past.
    Vec2 position{};      ///< The art's top-left in the world while the camera is at the origin.
    Vec2 drift{};         ///< Pixels a second.
};

/// What all the layers of one frame share.
struct Viewpoint {
    Vec2 camera{};       ///< The world point at the middle of the screen.
    Vec2 view{};         ///< The size of the screen.
    Vec2 origin{};       ///< The camera at which every layer lies at its `position`.
    double seconds = 0;  ///< Since the level began.
    int scale = 1;       ///< Output pixels per view pixel.
};

/// Where a layer's own view looks.
constexpr Vec2 layerCenter(Vec2 camera, Vec2 parallax) { return camera * parallax; }

/// Where the art lies in its view's coordinates. The camera has no part in this: it moves the view.
constexpr Vec2 artTopLeft(const Motion& layer, const Viewpoint& at) {
    return layer.position + layer.drift * at.seconds - (Vec2{1, 1} - layer.parallax) * at.origin;
}

/// The art's top-left, measured from the screen's.
constexpr Vec2 onScreen(const Motion& layer, const Viewpoint& at) {
    return artTopLeft(layer, at) - layerCenter(at.camera, layer.parallax) + at.view / 2;
}

/// The nearest whole output pixel; a half goes to the right, or down.
Vec2 toOutputPixels(Vec2 viewPixels, int scale);

/// A layer, ready to draw.
struct Placement {
    /// For its `sf::View`: `layerCenter`, moved by up to half an output pixel so that the art lies
    /// on whole ones, less whole multiples of `farStep`.
    Vec2 center;
    /// The art's top-left on the screen, in whole output pixels.
    Vec2 pixel;
};

/// A `float` is good to 1/256 px below this, so whole multiples come off a view and its art alike.
constexpr double farStep = 65'536;

Placement place(const Motion& layer, const Viewpoint& at);

/// Turns the layer's `layerCenter` into the `center` of its placement.
Vec2 snapToPixels(Vec2 center, const Motion& layer, const Viewpoint& at);

/// The point, in the coordinates of a view centred at `center`, that lands on an output pixel.
constexpr Vec2 toViewCoordinates(Vec2 pixel, Vec2 center, const Viewpoint& at) {
    return center - at.view / 2 + pixel / at.scale;
}

}  // namespace duskhorn
