// Part of a picture at a place in its layer. Every kind of layer comes down to a list of these.
#pragma once

#include <array>

#include "level/level.hpp"
#include "overdraw/alpha_map.hpp"
#include "scene/pictures/picture_set.hpp"

namespace duskhorn {

struct Sprite {
    PictureId picture{};
    Rect source;              ///< In the picture's pixels. An interval that runs backward is a flip.
    Rect area;                ///< In view pixels from the layer's top-left, before rotation.
    double rotation = 0;      ///< Degrees clockwise, about its middle.
    Axes seamless{};          ///< Where its copies are the whole picture edge to edge, so one quad draws all.
    bool transposed = false;  ///< The source's x runs down the area, and its y across.
    Fill fill = Fill::Partial;  ///< Of its source, if that is known.
    Color shade = white;        ///< Premultiplied, and multiplies the art. With no alpha, the art is added.
    bool fades = false;         ///< Turns see-through while it hides the hero.
};

Rect flipped(Rect source, Axes flip);

/// The pixels of its picture that a sprite shows, whichever way it is flipped.
IntRect sourceBox(const Sprite& sprite);

/// Clockwise from the one that is top-left before rotation.
std::array<Vec2, 4> corners(const Rect& area, double rotation = 0);

/// The upright box around it.
Rect bounds(const Sprite& sprite);

}  // namespace duskhorn
