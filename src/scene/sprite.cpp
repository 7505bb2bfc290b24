#include "scene/sprite.hpp"

namespace duskhorn {

Rect flipped(Rect source, Axes flip) {
    if (flip.x) std::swap(source.x.begin, source.x.end);
    if (flip.y) std::swap(source.y.begin, source.y.end);
    return source;
}

IntRect sourceBox(const Sprite& sprite) {
    const auto along = [](Interval source) {
        return IntRange{static_cast<int>(std::min(source.begin, source.end)),
                        static_cast<int>(std::max(source.begin, source.end))};
    };
    return {along(sprite.source.x), along(sprite.source.y)};
}

std::array<Vec2, 4> corners(const Rect& area, double rotation) {
    std::array<Vec2, 4> result{{{area.x.begin, area.y.begin},
                                {area.x.end, area.y.begin},
                                {area.x.end, area.y.end},
                                {area.x.begin, area.y.end}}};
    if (rotation == 0) return result;

    const Rotation turn(rotation);
    for (Vec2& corner : result) corner = area.middle() + turn(corner - area.middle());
    return result;
}

Rect bounds(const Sprite& sprite) {
    if (sprite.rotation == 0) return sprite.area;
    const auto [a, b, c, d] = corners(sprite.area, sprite.rotation);
    return {{std::min({a.x, b.x, c.x, d.x}), std::max({a.x, b.x, c.x, d.x})},
            {std::min({a.y, b.y, c.y, d.y}), std::max({a.y, b.y, c.y, d.y})}};
}

}  // namespace duskhorn
