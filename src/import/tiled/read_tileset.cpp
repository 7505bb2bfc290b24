#include "base/message.hpp"
#include "import/tiled/read.hpp"

namespace duskhorn::import {
namespace {

constexpr Range tileSide{1, limits::imageSide};
constexpr Range tileGap{0, limits::imageSide};

/// The point of a tile object that its position gives, as fractions of its size.
constexpr auto objectAnchors = std::to_array<Named<Vec2>>({
    {{0, 1}, "unspecified"},
    {{0, 0}, "topleft"},
    {{0.5, 0}, "top"},
    {{1, 0}, "topright"},
    {{0, 0.5}, "left"},
    {{0.5, 0.5}, "center"},
    {{1, 0.5}, "right"},
    {{0, 1}, "bottomleft"},
    {{0.5, 1}, "bottom"},
    {{1, 1}, "bottomright"},
});

int readTileId(const Element& tile) {
    const auto key = tile.isXml() || tile.has("id") ? std::nullopt : parseNumber(tile.json().name());
    return key && limits::tileNumber.contains(*key) ? static_cast<int>(*key)
                                                    : tile.whole("id", limits::tileNumber);
}

TiledTile readTile(const Element& element, const std::string& setName, ImportContext& context) {
    const auto span = [&](const char* from, const char* length) {
        const int begin = element.whole(from, tileGap, 0);
        return IntRange{begin, begin + element.whole(length, tileGap, 0)};
    };
    TiledTile tile{.image = readImage(element, context),
                   .part = {span("x", "width"), span("y", "height")},
                   .tags = readTags(element, "type", context.warnings)};
    element.listParent("animation").forEach("animation", "frame", [&](const Element& frame) {
        tile.frames.push_back({frame.whole("tileid", limits::tileNumber), frame.whole("duration", {0, 1e9})});
    });
    if (const auto shapes = element.child("objectgroup"))
        context.warnings.add(
            shapes->location(),
            R"(left out collision shapes, since a tile is terrain as a whole, by a class such as )"
            R"("solid", in the tilesets)",
            setName);
    return tile;
}

TiledTileset readTileset(const Element& element, ImportContext& context) {
    constexpr auto fitsGrid = std::to_array<Named<bool>>({{false, "tile"}, {true, "grid"}});
    constexpr auto keepsAspect =
        std::to_array<Named<bool>>({{false, "stretch"}, {true, "preserve-aspect-fit"}});
    TiledTileset set{.name = element.text("name"),
                     .image = readImage(element, context),
                     .margin = element.whole("margin", tileGap, 0),
                     .spacing = element.whole("spacing", tileGap, 0),
                     .anchor = element.choice("objectalignment", objectAnchors),
                     .fitsGrid = element.choice("tilerendersize", fitsGrid),
                     .keepsAspect = element.choice("fillmode", keepsAspect)};
    if (set.image) set.tile = {element.whole("tilewidth", tileSide), element.whole("tileheight", tileSide)};
    if (const auto offset = element.child("tileoffset"))
        set.offset = offset->pair("x", "y", limits::position);
    warnOfAllTags(readTags(element, "", context.warnings), element.location(), set.name, context.warnings);
    if (element.has("tileproperties"))
        context.warnings.add(element.location(),
                             "left out tile properties from before Tiled 1.2, in the tilesets", set.name);
    element.forEach("tiles", "tile", [&](const Element& tile) {
        set.tiles[readTileId(tile)] = readTile(tile, set.name, context);
    });
    return set;
}

}  // namespace

GidTable TilesetReader::readGidTable(const Element& owner) {
    GidTable gids;
    const auto add = [&](const Element& element) {
        const auto first = static_cast<Gid>(element.whole("firstgid", {1, limits::tileNumber.most}));
        const TiledTileset* const set = element.has("source")
                                            ? openTileset(element)
                                            : &m_embedded.emplace_back(readTileset(element, *m_context));
        // An empty tileset takes up no numbers, so the next has the same first.
        gids.byFirst.insert_or_assign(first, GidTable::Entry{element, set});
    };
    owner.forEach("tilesets", "tileset", add);
    if (const auto only = owner.isXml() ? std::nullopt : owner.child("tileset")) add(*only);
    return gids;
}

const TiledTileset* TilesetReader::openTileset(const Element& reference) {
    const std::filesystem::path path = reference.path("source");
    if (whyUnreadable(path)) {
        m_context->warnings.add(reference.location(),
                                "left out tilesets that cannot be read, and that nothing uses",
                                reference.text("source"));
        return nullptr;
    }
    std::error_code error;
    const auto [known, isNew] = m_byFile.try_emplace(std::filesystem::canonical(path, error));
    if (isNew) {
        m_context->sources.insert(path);
        const Element top = m_files->open(path, "tileset");
        if (top.has("source")) top.fail("a tileset's own file cannot point to another", "source");
        known->second = readTileset(top, *m_context);
    }
    return &known->second;
}

std::optional<TiledImage> readImage(const Element& owner, ImportContext& context) {
    const auto element = owner.isXml() ? owner.child("image") : owner;
    const char* const key = owner.isXml() ? "source" : "image";
    if (!element) return std::nullopt;
    if (element->text(key).empty()) {
        if (owner.isXml() && element->child("data"))
            element->fail("this picture is inside the file; save it as a PNG, and choose that in Tiled");
        return std::nullopt;
    }
    context.sources.insert(element->path(key));
    auto transparent = element->color(owner.isXml() ? "trans" : "transparentcolor");
    if (transparent) transparent->a = white.a;
    return TiledImage{*element, key, transparent};
}

}  // namespace duskhorn::import
