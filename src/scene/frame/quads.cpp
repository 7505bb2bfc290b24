#include "scene/frame/quads.hpp"

#include <cmath>
#include <limits>

namespace duskhorn {
namespace {

/// How far a graphics card may be out in finding the art under a pixel, in art pixels: the steps that it
/// samples in, and what `float` loses from the art's coordinates and from the view's.
double samplingError(const Mapping& mapping, IntRange pixels, double center, int scale) {
    constexpr double sampleStep = 1.0 / 256;
    constexpr double lost = 2 * std::numeric_limits<float>::epsilon();
    constexpr double mostAllowedFor = 1.0 / 16;  // Past this, the quads would be too many.
    const double art = std::max(mapping.artAt(pixels.begin), mapping.artAt(pixels.end));
    const double view = (std::abs(center) * scale + pixels.end) * std::abs(mapping.rate);
    return std::min(mostAllowedFor, sampleStep + lost * (std::abs(art) + view));
}

/// A rotated quad stays a little inside its source, lest its edge pick up a neighbour.
Interval inset(Interval source) {
    const double margin = std::copysign(1.0 / 256, source.length());
    return {source.begin + margin, source.end - margin};
}

Quad rotatedQuad(const ScreenSprite& screenSprite, Vec2 center, const Viewpoint& at) {
    const Sprite& sprite = screenSprite.sprite;
    const Vec2 middle = toViewCoordinates(screenSprite.topLeft, center, at) + bounds(sprite).size() / 2;
    return {sprite.picture,
            corners(rectAt(middle - sprite.area.size() / 2, sprite.area.size()), sprite.rotation),
            {inset(sprite.source.x), inset(sprite.source.y)},
            sprite.shade};
}

/// For pieces of one patch.
void addUprightQuads(std::span<const Piece> pieces, const Patch& patch, const Sprite& sprite, Vec2 center,
                     const Viewpoint& at, std::vector<Quad>& quads) {
    const Vec2 error{samplingError(patch.across, patch.box.x, center.x, at.scale),
                     samplingError(patch.down, patch.box.y, center.y, at.scale)};
    const Quad like{.picture = sprite.picture, .shade = sprite.shade, .transposed = sprite.transposed};
    for (const Piece& piece : pieces) {
        for (IntRange columns = piece.box.x; !columns.empty();) {
            const Stretch x = safeStretch(patch.across, columns, error.x);
            for (IntRange rows = piece.box.y; !rows.empty();) {
                const Stretch y = safeStretch(patch.down, rows, error.y);
                Quad& quad = quads.emplace_back(like);
                quad.corners = cornersInView({x.pixels, y.pixels}, center, at);
                quad.source = sprite.transposed ? Rect{y.source, x.source} : Rect{x.source, y.source};
                quad.opaque = piece.opaque;
                rows.begin = y.pixels.end;
            }
            columns.begin = x.pixels.end;
        }
    }
}

}  // namespace

std::array<Vec2, 4> cornersInView(const IntRect& pixels, Vec2 center, const Viewpoint& at) {
    const Vec2 first = toViewCoordinates(toVec2({pixels.x.begin, pixels.y.begin}), center, at);
    const Vec2 last = toViewCoordinates(toVec2({pixels.x.end, pixels.y.end}), center, at);
    return {{first, {last.x, first.y}, last, {first.x, last.y}}};
}

void addQuads(std::span<const Piece> pieces, const PatchList& patches, Vec2 center, const Viewpoint& at,
              std::vector<Quad>& quads) {
    while (!pieces.empty()) {
        const std::uint32_t index = pieces.front().patch;
        const auto next =
            std::ranges::find_if(pieces, [&](const Piece& piece) { return piece.patch != index; });
        const ScreenSprite& screenSprite = patches.screenSprite(index);
        if (screenSprite.sprite.rotation != 0)
            quads.push_back(rotatedQuad(screenSprite, center, at));
        else
            addUprightQuads({pieces.begin(), next}, patches.patches()[index], screenSprite.sprite, center, at,
                            quads);
        pieces = {next, pieces.end()};
    }
}

std::size_t batchLength(std::span<const Quad> quads) {
    const auto differs = [&](const Quad& quad) {
        return quad.picture != quads.front().picture || quad.opaque != quads.front().opaque ||
               (quad.opaque && quad.shade != quads.front().shade);
    };
    return static_cast<std::size_t>(std::ranges::find_if(quads, differs) - quads.begin());
}

}  // namespace duskhorn
