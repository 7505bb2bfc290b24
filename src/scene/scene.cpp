#include "scene/scene.hpp"

#include <fmt/format.h>

#include "base/message.hpp"
#include "scene/copies.hpp"
#include "scene/gradient.hpp"
#include "view/repeat.hpp"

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
             .rotation = loose.rotation,
             .fades = loose.fades});
    }
    return sprites;
}

Rect boxRound(const std::vector<Sprite>& sprites) {
    Rect box = sprites.empty() ? Rect{} : bounds(sprites.front());
    for (const Sprite& sprite : sprites) box = hull(box, bounds(sprite));
    return box;
}

Vec2 periodOf(const Layer& layer, const Art& art) {
    const auto along = [](bool repeats, double given, double size) {
        if (!repeats) return 0.0;
        return given > 0 ? given : size;
    };
    return {along(layer.repeat.x && art.kind != LayerKind::Gradient, layer.period.x, art.extent.x.length()),
            along(layer.repeat.y, layer.period.y, art.extent.y.length())};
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

Art buildArt(const Layer& layer, Album& album, Diagnostics& diagnostics) {
    Art art;
    art.kind = layer.kind;
    art.scale = layer.scale;
    if (const auto* tiles = std::get_if<Tiles>(&layer.art)) {
        art.tiles = buildTileMap(*tiles, layer.scale, album, diagnostics, art.sprites);
        art.extent = rectAt({}, toVec2(tiles->grid->size) * art.tiles.cell);
        art.bounds = hull(art.tiles.reach, moved(art.tiles.reach, art.extent.size() - art.tiles.cell));
    } else if (const auto* gradient = std::get_if<Gradient>(&layer.art)) {
        art.sprites = gradientSprites(*gradient, layer, album);
        art.extent = art.bounds = boxRound(art.sprites);
    } else {
        art.sprites =
            pictureSprites(std::get<std::vector<LoosePicture>>(layer.art), layer.scale, album, diagnostics);
        art.bounds = boxRound(art.sprites);
        art.extent = hull(art.bounds, Rect{});  // Loose pictures keep their distance from the corner.
    }
    art.period = periodOf(layer, art);
    if (art.kind == LayerKind::Tiles) return art;
    if (art.kind == LayerKind::Sprites) {
        std::vector<Rect> boxes(art.sprites.size());
        std::ranges::transform(art.sprites, boxes.begin(), bounds);
        art.index = BoxIndex(boxes);
    }
    for (Sprite& sprite : art.sprites)
        sprite.seamless = seamlessAxes(sprite, art.period, album.size(sprite.picture));
    return art;
}

SceneLayer buildLayer(const Layer& layer, Size view, Album& album, Diagnostics& diagnostics) {
    const auto art = std::make_shared<Art>(buildArt(layer, album, diagnostics));
    if (diagnostics.errorCount() == 0) art->copies = countCopies(*art, layer.lineScroll, toVec2(view));
    return {layer.name, layer.motion, layer.lineScroll, layer.look, layer.ramps, art, layer.place};
}

}  // namespace

Look SceneLayer::lookAt(const Viewpoint& at) const {
    Look now = look;
    if (!ramps.tint.empty()) now.tint = valueAt(ramps.tint, at.camera.x);
    if (!ramps.pulse.empty()) {
        const double length = ramps.pulse.back().at;
        now.opacity *= valueAt(ramps.pulse, length > 0 ? wrap(at.seconds, length) : 0);
    }
    return now;
}

Scene buildScene(const Level& level, Album& album, Diagnostics& diagnostics) {
    Scene scene{level.view, level.size, level.parallaxOrigin, level.clear.value_or(Color{}), {}, {}, {}};
    for (const Layer& layer : level.background)
        scene.background.push_back(buildLayer(layer, level.view, album, diagnostics));
    for (const Layer& layer : level.foreground)
        scene.foreground.push_back(buildLayer(layer, level.view, album, diagnostics));
    if (const auto excess = findExcess(scene)) diagnostics.add(excess->layer->place, excess->message);
    return scene;
}

void classify(Scene& scene, Artworks pictures) {
    scene.pictures = std::move(pictures);

    // Many sprites show the same part of the same picture.
    std::map<std::pair<PictureId, std::array<int, 4>>, Fill> known;
    for (std::size_t i = 0; i < scene.layerCount(); ++i) {
        for (Sprite& sprite : scene.layer(i).art->sprites) {
            const Box box = sourceBox(sprite);
            const auto [entry, isNew] =
                known.try_emplace({sprite.picture, {box.x.begin, box.x.end, box.y.begin, box.y.end}});
            if (isNew)
                entry->second = scene.pictures[static_cast<std::size_t>(sprite.picture)]->opacity.fillOf(box);
            sprite.fill = entry->second;
        }
    }
}

}  // namespace duskhorn
