#include "scene/scene.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/message.hpp"
#include "scene/copies.hpp"
#include "scene/gradient.hpp"
#include "view/repeat.hpp"

namespace duskhorn {
namespace {

std::vector<Sprite> pictureSprites(const std::vector<SpriteSpec>& pictures, Vec2 layerScale,
                                   PictureSet& pictureSet, Diagnostics& diagnostics) {
    std::vector<Sprite> sprites;
    sprites.reserve(pictures.size());
    for (const SpriteSpec& spec : pictures) {
        const auto id = pictureSet.add(spec.image);
        if (!id) continue;
        const Vec2 size = toVec2(pictureSet.size(*id));
        const Rect source = spec.source.value_or(rectAt({}, size));
        if (source.x.end > size.x || source.y.end > size.y)
            diagnostics.add(
                spec.image.location,
                fmt::format(R"("source" reaches to ({}, {}), but {} is only {} x {} pixels)", source.x.end,
                            source.y.end, quote(spec.image.written), size.x, size.y));
        sprites.push_back(
            {.picture = *id,
             .source = flipped(source, spec.flip),
             .area = rectAt(spec.position * layerScale, source.size() * spec.scale * layerScale),
             .rotation = spec.rotation,
             .fades = spec.fades});
    }
    return sprites;
}

Rect boundingBox(const std::vector<Sprite>& sprites) {
    Rect box = sprites.empty() ? Rect{} : bounds(sprites.front());
    for (const Sprite& sprite : sprites) box = hull(box, bounds(sprite));
    return box;
}

Vec2 periodOf(const Layer& layer, const LayerContent& content) {
    const auto along = [](bool repeats, double given, double size) {
        if (!repeats) return 0.0;
        return given > 0 ? given : size;
    };
    return {along(layer.repeat.x && content.kind != LayerKind::Gradient, layer.period.x,
                  content.extent.x.length()),
            along(layer.repeat.y, layer.period.y, content.extent.y.length())};
}

Axes seamlessAxes(const Sprite& sprite, Vec2 period, Size picture) {
    const auto along = [&](Interval area, Interval source, double step, int whole) {
        constexpr double sameLength = 1e-9;
        return sprite.rotation == 0 && !sprite.fades && std::abs(area.length() - step) < sameLength &&
               std::abs(source.length()) == whole;
    };
    return {along(sprite.area.x, sprite.source.x, period.x, picture.width),
            along(sprite.area.y, sprite.source.y, period.y, picture.height)};
}

LayerContent buildContent(const Layer& layer, PictureSet& pictureSet, Diagnostics& diagnostics) {
    LayerContent content;
    content.kind = layer.kind;
    content.scale = layer.scale;
    if (const auto* tiles = std::get_if<Tiles>(&layer.content)) {
        content.tiles = buildTileMap(*tiles, layer.scale, pictureSet, diagnostics, content.sprites);
        content.extent = rectAt({}, toVec2(tiles->grid->size) * content.tiles.cell);
        content.bounds =
            hull(content.tiles.reach, moved(content.tiles.reach, content.extent.size() - content.tiles.cell));
    } else if (const auto* gradient = std::get_if<Gradient>(&layer.content)) {
        content.sprites = gradientSprites(*gradient, layer, pictureSet);
        content.extent = content.bounds = boundingBox(content.sprites);
    } else {
        content.sprites = pictureSprites(std::get<std::vector<SpriteSpec>>(layer.content), layer.scale,
                                         pictureSet, diagnostics);
        content.bounds = boundingBox(content.sprites);
        content.extent = hull(content.bounds, Rect{});  // Loose pictures keep their distance from the corner.
    }
    content.period = periodOf(layer, content);
    if (content.kind == LayerKind::Tiles) return content;
    if (content.kind == LayerKind::Sprites) {
        std::vector<Rect> boxes(content.sprites.size());
        std::ranges::transform(content.sprites, boxes.begin(), bounds);
        content.index = BoxIndex(boxes);
    }
    for (Sprite& sprite : content.sprites)
        sprite.seamless = seamlessAxes(sprite, content.period, pictureSet.size(sprite.picture));
    return content;
}

SceneLayer buildLayer(const Layer& layer, Size view, PictureSet& pictureSet, Diagnostics& diagnostics) {
    const auto content = std::make_shared<LayerContent>(buildContent(layer, pictureSet, diagnostics));
    if (diagnostics.errorCount() == 0)
        content->copies = countCopies(*content, layer.lineScroll, toVec2(view));
    return {layer.name,  layer.motion, layer.lineScroll, layer.appearance,
            layer.ramps, content,      layer.location};
}

}  // namespace

Appearance SceneLayer::appearanceAt(const Viewpoint& at) const {
    Appearance now = appearance;
    if (!ramps.tint.empty()) now.tint = valueAt(ramps.tint, at.camera.x);
    if (!ramps.pulse.empty()) {
        const double length = ramps.pulse.back().at;
        now.opacity *= valueAt(ramps.pulse, length > 0 ? wrap(at.seconds, length) : 0);
    }
    return now;
}

Scene buildScene(const Level& level, PictureSet& pictureSet, Diagnostics& diagnostics) {
    Scene scene{level.view, level.size, level.parallaxOrigin, level.clear.value_or(Color{}), {}, {}, {}};
    for (const Layer& layer : level.background)
        scene.background.push_back(buildLayer(layer, level.view, pictureSet, diagnostics));
    for (const Layer& layer : level.foreground)
        scene.foreground.push_back(buildLayer(layer, level.view, pictureSet, diagnostics));
    if (const auto excess = findExcess(scene)) diagnostics.add(excess->layer->location, excess->message);
    return scene;
}

void attachPictures(Scene& scene, LoadedPictures pictures) {
    scene.pictures = std::move(pictures);

    // Many sprites show the same part of the same picture.
    std::map<std::pair<PictureId, std::array<int, 4>>, Fill> known;
    for (std::size_t i = 0; i < scene.layerCount(); ++i) {
        for (Sprite& sprite : scene.layer(i).content->sprites) {
            const IntRect box = sourceBox(sprite);
            const auto [entry, isNew] =
                known.try_emplace({sprite.picture, {box.x.begin, box.x.end, box.y.begin, box.y.end}});
            if (isNew)
                entry->second = scene.pictures[std::to_underlying(sprite.picture)]->alphaMap.fillOf(box);
            sprite.fill = entry->second;
        }
    }
}

}  // namespace duskhorn
