#include "import/tiled/tile_lookup.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn::import {
namespace {

[[noreturn]] void failOnPicture(const TiledImage& image, const PictureError& error) {
    image.element.fail(
        fmt::format("cannot use the picture {}: {}", quote(image.element.text(image.key)), error.what()),
        image.key);
}

std::optional<TileRegion> regionInGrid(const ImportedTileset& tileset, Size picture, int index) {
    const Slicing slicing{picture, tileset.tile, tileset.margin, tileset.spacing};
    if (index >= slicing.count()) return std::nullopt;
    return TileRegion{tileset.picture, slicing.sourceOf(index), tileset, index, slicing.count()};
}

TileRegion regionOfPart(const TiledTile& tile, SourcePictureId picture, Size whole) {
    const IntRect part = tile.part.empty() ? toIntRect(whole) : overlap(tile.part, toIntRect(whole));
    if (part.empty())
        tile.image->element.fail(fmt::format(
            "the tile's rectangle lies outside this picture of {} x {} pixels", whole.width, whole.height));
    const ImportedTileset tileset{picture, {part.x.length(), part.y.length()}};
    if (part.x.begin % part.x.length() != 0 || part.y.begin % part.y.length() != 0)
        return {picture, toRect(part)};
    const int columns = Slicing{whole, tileset.tile}.grid().width;
    return *regionInGrid(tileset, whole,
                         part.y.begin / part.y.length() * columns + part.x.begin / part.x.length());
}

Vec2 toHundredths(Vec2 point) { return Vec2{std::round(point.x * 100), std::round(point.y * 100)} / 100; }

}  // namespace

SourcePictureId TileLookup::open(const TiledImage& image) {
    if (const auto known = m_opened.find(&image); known != m_opened.end()) return known->second;
    requireFile(image.element, image.key, "picture");
    try {
        const SourcePictureId picture = m_pictures->add(image.element.path(image.key), image.transparent);
        m_namedBy.emplace(picture, &image);
        return m_opened[&image] = picture;
    } catch (const PictureError& error) {
        failOnPicture(image, error);
    }
}

TileRegion TileLookup::find(const TiledTileset& set, int id, const SourceLocation& usedAt) {
    if (const TiledTile& tile = TileRef{&set, id}.details(); tile.image) {
        const SourcePictureId picture = open(*tile.image);
        return regionOfPart(tile, picture, m_pictures->size(picture));
    }
    if (set.image) {
        const SourcePictureId picture = open(*set.image);
        if (const auto found =
                regionInGrid({picture, set.tile, set.margin, set.spacing}, m_pictures->size(picture), id))
            return *found;
    }
    usedAt.fail(
        fmt::format("this uses the tile with id {} of the tileset {}, which has no such tile; Tiled marks "
                    "it with a red cross",
                    id, quote(set.name)));
}

void TileLookup::decodeAll() {
    for (const auto& [picture, image] : m_namedBy) {
        try {
            m_pictures->decode(picture);
        } catch (const PictureError& error) {
            failOnPicture(*image, error);
        }
    }
}

Vec2 RotatedBox::toWorld(Vec2 point) const { return position + Rotation(rotation)(point); }

Rect RotatedBox::bounds() const {
    const auto corner = [&](Vec2 share) {
        return rectAt(toHundredths(toWorld((share - anchor) * size)), {});
    };
    return hull(hull(corner({0, 0}), corner({1, 0})), hull(corner({0, 1}), corner({1, 1})));
}

RotatedBox objectBox(const TiledObject& object, Vec2 tileSize) {
    RotatedBox box{object.position, {}, object.size, std::fmod(object.rotation, 360)};
    if (object.tile) {
        box.anchor = object.tile->set->anchor;
        if (box.size.x == 0) box.size.x = tileSize.x;
        if (box.size.y == 0) box.size.y = tileSize.y;
    } else if (object.outline) {
        box.position = box.toWorld(object.outline->topLeft());
        box.size = object.outline->size();
    }
    return box;
}

ImportedSprite spriteOf(const TileRef& tile, const TileRegion& region, const RotatedBox& box) {
    const Vec2 art = region.source.size();
    Vec2 scale{box.size.x / art.x, box.size.y / art.y};
    if (tile.set->keepsAspect) scale.x = scale.y = std::min(scale.x, scale.y);

    const TileOrientation orientation = TileOrientation::of(tile.gid);
    // A tile that is on its side still stands on its bottom-left corner.
    const double toCorner = orientation.isRotated() ? (box.size.y - box.size.x) / 2 : 0;
    const Vec2 middle =
        (Vec2{0.5, 0.5} - box.anchor) * box.size + tile.set->offset * scale + Vec2{toCorner, toCorner};
    return {.picture = region.picture,
            .source = region.source,
            .position = toHundredths(box.toWorld(middle) - art * scale / 2),
            .scale = scale,
            .flip = orientation.flip(),
            .rotation = std::fmod(box.rotation + (orientation.isRotated() ? 90 : 0), 360)};
}

}  // namespace duskhorn::import
