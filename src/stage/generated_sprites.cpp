#include "stage/generated_sprites.hpp"

#include <cmath>

namespace duskhorn {
namespace {

using Paint = std::function<Color(Vec2)>;

/// `paint` is given each pixel's middle, measured as `area` is.
Sprite painted(const IntRect& area, const std::string& name, PictureSet& pictureSet,
               const JsonLocation& location, const Paint& paint) {
    const Size size{area.x.length(), area.y.length()};
    const PictureId id = pictureSet.add(size, name, location, [=] {
        checkPictureSize(size);
        Picture picture{size, {}};
        for (int y = area.y.begin; y < area.y.end; ++y)
            for (int x = area.x.begin; x < area.x.end; ++x)
                picture.pixels.push_back(paint({x + 0.5, y + 0.5}));
        return picture;
    });
    return {id, rectAt({}, toVec2(size)), toRect(area)};
}

constexpr Color nothing{0, 0, 0, 0};

}  // namespace

Sprite shadowSprite(double width, PictureSet& pictureSet, const JsonLocation& location) {
    constexpr double widest = 256;
    const int across = static_cast<int>(std::min(widest, std::ceil(width * 0.5 + 6)));
    const int down = 2 + across / 7;
    return painted({{-across, across}, {-down, down}}, "this actor's shadow", pictureSet, location,
                   [=](Vec2 at) {
                       const double reach = std::hypot(at.x / across, at.y / down);
                       const Color shadow = reach < 0.7 ? Color{0, 0, 0, 110} : Color{0, 0, 0, 66};
                       return reach < 1 ? shadow : nothing;
                   });
}

Sprite cursorSprite(Size cell, Half half, PictureSet& pictureSet, const JsonLocation& location) {
    const Vec2 radius = toVec2(cell) / 2;
    const double height = cell.height;
    const double side = half == Half::Front ? 1 : -1;
    // Pixels from the nearest rail or post.
    const auto offWire = [=](Vec2 at) {
        const double above = side * radius.y * (1 - std::abs(at.x) / radius.x) - at.y;  // The lower rail.
        const double pastSide = std::abs(at.x) + 1 - radius.x;
        const double offRail = std::max(pastSide, std::min(std::abs(above), std::abs(above - height)));
        const double offPost =
            half == Half::Front ? std::min(std::abs(at.x), std::abs(pastSide)) : std::abs(at.x);
        return std::min(offRail, std::max({offPost, -above, above - height}));
    };
    const IntRect area{{-cell.width / 2 - 2, cell.width / 2 + 2},
                       {-cell.height * 3 / 2 - 2, cell.height / 2 + 2}};
    return painted(area, "this grid's cursor", pictureSet, location, [=](Vec2 at) {
        if (offWire(at) < 1) return white;
        return offWire(at) < 2 ? Color{0, 0, 0, 170}
                               : nothing;  // A dark edge keeps it plain on a pale floor.
    });
}

}  // namespace duskhorn
