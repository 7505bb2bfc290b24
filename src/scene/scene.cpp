#include "scene/scene.hpp"

#include <fmt/format.h>

#include "level/message.hpp"
#include "scene/gradient.hpp"

namespace duskhorn {
namespace {

std::vector<Sprite> pictureSprites(const std::vector<LoosePicture>& pictures, Vec2 layerScale, Album& album,
                                   Diagnostics& diagnostics) {
    std::vector<Sprite> sprites;
    sprites.reserve(pictures.size());
    for (const LoosePicture& loose : pictures) {
        const auto id = album.add(loose.image);
        if (!id) continue;
        const Vec2 size = toVec2(album.size(*id));
        const Rect source = loose.source.value_or(rectAt({}, size));
        if (source.x.end > size.x || source.y.end > size.y)
            diagnostics.add(
                loose.image.place,
                fmt::format(R"("source" reaches to ({}, {}), but {} is only {} x {} pixels)", source.x.end,
                            source.y.end, quote(loose.image.written), size.x, size.y));
        sprites.push_back(
            {.picture = *id,
             .source = flipped(source, loose.flip),
             .area = rectAt(loose.position * layerScale, source.size() * loose.scale * layerScale),
             .rotation = loose.rotation});
    }
    return sprites;
}

/// The size of the box round the sprites and `box`.
Vec2 extent(const std::vector<Sprite>& sprites, Rect box) {
    for (const Sprite& sprite : sprites) box = hull(box, bounds(sprite));
    return box.size();
}

Vec2 periodOf(const Layer& layer, const std::vector<Sprite>& sprites) {
    // Loose pictures keep their distance from the layer's corner; a gradient begins at its first stop.
    const bool isGradient = std::holds_alternative<Gradient>(layer.art);
    const Vec2 art = extent(sprites, isGradient ? sprites.front().area : Rect{});
    const auto along = [](bool repeats, double given, double size) {
        if (!repeats) return 0.0;
        return given > 0 ? given : size;
    };
    return {along(layer.repeat.x && !isGradient, layer.period.x, art.x),
            along(layer.repeat.y, layer.period.y, art.y)};
}

Axes seamlessAxes(const Sprite& sprite, Vec2 period, Size picture) {
    const auto along = [&](Interval area, Interval source, double step, int whole) {
        constexpr double sameLength = 1e-9;
        return sprite.rotation == 0 && std::abs(area.length() - step) < sameLength &&
               std::abs(source.length()) == whole;
    };
    return {along(sprite.area.x, sprite.source.x, period.x, picture.width),
            along(sprite.area.y, sprite.source.y, period.y, picture.height)};
}

/// A short period can ask for more copies than any machine could draw.
bool isTooCrowded(const SceneLayer& layer, Vec2 view) {
    const Vec2 perPixel{layer.period.x > 0 ? 1 / layer.period.x : 0,
                        layer.period.y > 0 ? 1 / layer.period.y : 0};
    double inView = 0;
    for (const Sprite& sprite : layer.sprites) {
        const Vec2 deep = bounds(sprite).size() * perPixel;
        if (std::max(deep.x, 1.0) * std::max(deep.y, 1.0) > limits::copiesDeep) return true;
        const Vec2 across = deep + view * perPixel;
        const Axes copied{perPixel.x > 0 && !sprite.seamless.x, perPixel.y > 0 && !sprite.seamless.y};
        if (copied != Axes{}) inView += (copied.x ? across.x : 1) * (copied.y ? across.y : 1);
    }
    return inView > limits::copiesInView;
}

SceneLayer buildLayer(const Layer& layer, Size view, Album& album, Diagnostics& diagnostics) {
    SceneLayer built{layer.motion, layer.look, {}, {}};
    if (const auto* gradient = std::get_if<Gradient>(&layer.art))
        built.sprites = gradientSprites(*gradient, layer, album);
    else
        built.sprites =
            pictureSprites(std::get<std::vector<LoosePicture>>(layer.art), layer.scale, album, diagnostics);

    built.period = periodOf(layer, built.sprites);
    for (Sprite& sprite : built.sprites)
        sprite.seamless = seamlessAxes(sprite, built.period, album.size(sprite.picture));
    if (diagnostics.errorCount() == 0 && isTooCrowded(built, toVec2(view)))
        diagnostics.add(layer.place,
                        fmt::format(R"(layer {} repeats past the limit of {} copies on screen or {} deep; )"
                                    R"(give it a longer "period")",
                                    quote(layer.name), limits::copiesInView, limits::copiesDeep));
    return built;
}

}  // namespace

Scene buildScene(const Level& level, Album& album, Diagnostics& diagnostics) {
    Scene scene{level.view, level.parallaxOrigin, level.clear, {}, {}};
    for (const Layer& layer : level.background)
        scene.background.push_back(buildLayer(layer, level.view, album, diagnostics));
    for (const Layer& layer : level.foreground)
        scene.foreground.push_back(buildLayer(layer, level.view, album, diagnostics));
    return scene;
}

}  // namespace duskhorn
