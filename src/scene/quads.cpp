#include "scene/quads.hpp"

#include <cmath>
#include <limits>
#include <optional>

#include "view/repeat.hpp"

// In this file, lengths are in output pixels from the screen's top-left.

namespace duskhorn {
namespace {

/// At scales such as 1.5, the middle of an output pixel can fall exactly between two art pixels, and
/// rounding in the graphics card would choose. Moving the art up and left by this much settles it:
/// a little more than `float` can lose in a view centred at `center`.
double tieBreak(double center, int scale) {
    return std::min(0.25, 1.0 / 512 + 2 * std::abs(center) * scale * std::numeric_limits<float>::epsilon());
}

/// How far a rotated quad stays inside its source, in art pixels, lest its edge pick up a neighbour.
constexpr double sourceMargin = 1.0 / 256;

/// One axis of a sprite: where it lies, which art pixels it shows, and how its copies follow.
struct Run {
    Interval first;
    Interval source;
    double period = 0;
    std::int64_t count = 0;

    Interval copy(std::int64_t index) const { return first + period * static_cast<double>(index); }
};

Run visibleRun(Interval area, Interval source, double period, bool seamless, double screen) {
    if (period == 0) return {area, source, 0, area.overlaps({0, screen}) ? 1 : 0};
    const auto [begin, count] = visibleCopies(area, period, {0, screen});
    if (!seamless) return {{begin, begin + area.length()}, source, period, count};
    const auto copies = static_cast<double>(count);
    return {{begin, begin + period * copies}, {source.begin, source.begin + source.length() * copies}, 0, 1};
}

struct Cut {
    Interval area;
    Interval source;
};

/// The output pixels whose middles lie in `area` and on the screen, with the art that they show.
std::optional<Cut> cutToPixels(Interval area, Interval source, double screen) {
    const Interval pixels{std::max(0.0, std::ceil(area.begin - 0.5)),
                          std::min(screen, std::ceil(area.end - 0.5))};
    if (pixels.length() <= 0) return std::nullopt;
    // One art pixel is all one colour, and its middle is safe however far it is stretched.
    if (std::abs(source.length()) == 1) {
        const double middle = (source.begin + source.end) / 2;
        return Cut{pixels, {middle, middle}};
    }
    const auto art = [&](double pixel) {
        return source.begin + (pixel - area.begin) / area.length() * source.length();
    };
    return Cut{pixels, {art(pixels.begin), art(pixels.end)}};
}

Interval inset(Interval source) {
    const double margin = std::copysign(sourceMargin, source.length());
    return {source.begin + margin, source.end - margin};
}

/// The box round a rotated sprite starts on a whole pixel, which keeps quarter turns crisp.
Quad rotatedQuad(const Sprite& sprite, const Rect& box, int scale) {
    const Vec2 size = sprite.area.size() * scale;
    const Vec2 middle = toOutputPixels(box.topLeft(), 1) + box.size() / 2;
    return {sprite.picture,
            corners(rectAt(middle - size / 2, size), sprite.rotation),
            {inset(sprite.source.x), inset(sprite.source.y)}};
}

std::optional<Quad> uprightQuad(PictureId picture, const Rect& area, const Rect& source, Vec2 screen) {
    const auto x = cutToPixels(area.x, source.x, screen.x);
    const auto y = cutToPixels(area.y, source.y, screen.y);
    if (!x || !y) return std::nullopt;
    return Quad{picture, corners({x->area, y->area}), {x->source, y->source}};
}

}  // namespace

void addQuads(const Sprite& sprite, Vec2 period, const Placement& placement, const Viewpoint& at,
              std::vector<Quad>& quads) {
    const Vec2 screen = at.view * at.scale;
    const Rect box = bounds(sprite);
    const Run across = visibleRun(box.x * at.scale + placement.pixel.x, sprite.source.x, period.x * at.scale,
                                  sprite.seamless.x, screen.x);
    if (across.count == 0) return;
    const Run down = visibleRun(box.y * at.scale + placement.pixel.y, sprite.source.y, period.y * at.scale,
                                sprite.seamless.y, screen.y);

    const Vec2 nudge{-tieBreak(placement.center.x, at.scale), -tieBreak(placement.center.y, at.scale)};
    for (std::int64_t row = 0; row < down.count; ++row) {
        for (std::int64_t column = 0; column < across.count; ++column) {
            const Rect area{across.copy(column), down.copy(row)};
            auto quad = sprite.rotation == 0
                            ? uprightQuad(sprite.picture, {area.x + nudge.x, area.y + nudge.y},
                                          {across.source, down.source}, screen)
                            : rotatedQuad(sprite, area, at.scale);
            if (!quad) continue;
            for (Vec2& corner : quad->corners) corner = toViewCoordinates(corner, placement.center, at);
            quads.push_back(*quad);
        }
    }
}

}  // namespace duskhorn
