// A planned piece as textured quads, in the coordinates of its layer's view.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "scene/frame/patches.hpp"

namespace duskhorn {

struct Quad {
    std::optional<PictureId> picture{};  ///< Without one, it is plain white.
    std::array<Vec2, 4> corners{};       ///< In the order of `corners()`.
    Rect source{};                       ///< In the picture's pixels, and past its edges if it is seamless.
    Color shade = white;                 ///< As a sprite's.
    bool transposed = false;             ///< The source's x runs down it, and its y across.
    bool opaque = false;                 ///< It needs no blending.
};

/// The corners of some output pixels, in the coordinates of a view centred at `center`.
std::array<Vec2, 4> cornersInView(const IntRect& pixels, Vec2 center, const Viewpoint& at);

/// Appends the quads of pieces of `patches`, for a view centred at `center`. That is one quad each,
/// unless the art is at a scale that needs more to be exact.
void addQuads(std::span<const Piece> pieces, const PatchList& patches, Vec2 center, const Viewpoint& at,
              std::vector<Quad>& quads);

/// How many of the first quads can be drawn in one call.
std::size_t batchLength(std::span<const Quad> quads);

}  // namespace duskhorn
