#include "import/cutter.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn::import {
namespace {

[[noreturn]] void refusePicture(const TiledImage& image, const PictureError& error) {
    image.element.refuse(
        fmt::format("cannot use the picture {}: {}", quote(image.element.text(image.key)), error.what()),
        image.key);
}

std::optional<Cut> cutSheet(const DraftTileset& sheet, Size picture, int index) {
    const Slicing slicing{picture, sheet.tile, sheet.margin, sheet.spacing};
    if (index >= slicing.count()) return std::nullopt;
    return Cut{sheet.picture, slicing.sourceOf(index), sheet, index, slicing.count()};
}

Cut cutPart(const TiledTile& tile, Exhibit picture, Size whole) {
    const IntRect part = tile.part.empty() ? toIntRect(whole) : overlap(tile.part, toIntRect(whole));
    if (part.empty())
        tile.image->element.refuse(fmt::format(
            "the tile's rectangle lies outside this picture of {} x {} pixels", whole.width, whole.height));
    const DraftTileset sheet{picture, {part.x.length(), part.y.length()}};
    if (part.x.begin % part.x.length() != 0 || part.y.begin % part.y.length() != 0)
        return {picture, toRect(part)};
    const int columns = Slicing{whole, sheet.tile}.grid().width;
    return *cutSheet(sheet, whole, part.y.begin / part.y.length() * columns + part.x.begin / part.x.length());
}

Vec2 toHundredths(Vec2 point) { return Vec2{std::round(point.x * 100), std::round(point.y * 100)} / 100; }

}  // namespace

Exhibit Cutter::open(const TiledImage& image) {
    if (const auto known = m_opened.find(&image); known != m_opened.end()) return known->second;
    requireFile(image.element, image.key, "picture");
    try {
        const Exhibit picture = m_gallery->add(image.element.path(image.key), image.transparent);
        m_namedBy.emplace(picture, &image);
        return m_opened[&image] = picture;
    } catch (const PictureError& error) {
        refusePicture(image, error);
    }
}

Cut Cutter::cut(const TiledSet& set, int id, const Element& user) {
    if (const TiledTile& tile = TileRef{&set, id}.details(); tile.image) {
        const Exhibit picture = open(*tile.image);
        return cutPart(tile, picture, m_gallery->size(picture));
    }
    if (set.image) {
        const Exhibit picture = open(*set.image);
        if (const auto found =
                cutSheet({picture, set.tile, set.margin, set.spacing}, m_gallery->size(picture), id))
            return *found;
    }
    user.refuse(
        fmt::format("this uses the tile with id {} of the tileset {}, which has no such tile; Tiled marks "
                    "it with a red cross",
                    id, quote(set.name)));
}

void Cutter::decodeAll() {
    for (const auto& [picture, image] : m_namedBy) {
        try {
            m_gallery->decode(picture);
        } catch (const PictureError& error) {
            refusePicture(*image, error);
        }
    }
}

Vec2 Stance::toWorld(Vec2 point) const { return position + Rotation(rotation)(point); }

Rect Stance::bounds() const {
    const auto corner = [&](Vec2 share) {
        return rectAt(toHundredths(toWorld((share - anchor) * size)), {});
    };
    return hull(hull(corner({0, 0}), corner({1, 0})), hull(corner({0, 1}), corner({1, 1})));
}

Stance stanceOf(const TiledObject& object, Vec2 tileSize) {
    Stance stance{object.position, {}, object.size, std::fmod(object.rotation, 360)};
    if (object.tile) {
        stance.anchor = object.tile->set->anchor;
        if (stance.size.x == 0) stance.size.x = tileSize.x;
        if (stance.size.y == 0) stance.size.y = tileSize.y;
    } else if (object.outline) {
        stance.position = stance.toWorld(object.outline->topLeft());
        stance.size = object.outline->size();
    }
    return stance;
}

DraftSprite spriteOf(const TileRef& tile, const Cut& cut, const Stance& stance) {
    const Vec2 art = cut.source.size();
    Vec2 scale{stance.size.x / art.x, stance.size.y / art.y};
    if (tile.set->keepsShape) scale.x = scale.y = std::min(scale.x, scale.y);

    const Turn turn = Turn::of(tile.gid);
    // A tile that is on its side still stands on its bottom-left corner.
    const double toCorner = turn.isQuarter() ? (stance.size.y - stance.size.x) / 2 : 0;
    const Vec2 middle =
        (Vec2{0.5, 0.5} - stance.anchor) * stance.size + tile.set->offset * scale + Vec2{toCorner, toCorner};
    return {.picture = cut.picture,
            .source = cut.source,
            .position = toHundredths(stance.toWorld(middle) - art * scale / 2),
            .scale = scale,
            .flip = turn.flip(),
            .rotation = std::fmod(stance.rotation + (turn.isQuarter() ? 90 : 0), 360)};
}

}  // namespace duskhorn::import
