// The half of `MapReader` that reads tilesets, and what tiles share with objects and layers.
#include "base/message.hpp"
#include "import/tiled/read.hpp"

namespace duskhorn::import {
namespace {

constexpr Range side{1, limits::imageSide};
constexpr Range gap{0, limits::imageSide};

Vec2 readAnchor(const Element& tileset) {
    constexpr std::array<std::string_view, 10> words{"unspecified", "topleft",    "top",   "topright",
                                                     "left",        "center",     "right", "bottomleft",
                                                     "bottom",      "bottomright"};
    const int word = static_cast<int>(tileset.word("objectalignment", words));
    return word == 0 ? Vec2{0, 1} : toVec2({(word - 1) % 3, (word - 1) / 3}) / 2;
}

int readTileId(const Element& tile) {
    const auto key = tile.isXml() || tile.has("id") ? std::nullopt : parseNumber(tile.json().name());
    return key && limits::tileNumber.contains(*key) ? static_cast<int>(*key)
                                                    : tile.whole("id", limits::tileNumber);
}

/// The element that has a JSON list's items as its children in XML.
Element holderOf(const Element& element, const char* list) {
    return element.isXml() ? element.child(list).value_or(element) : element;
}

bool holdsSeveralValues(const Element& property) {
    const std::string type = property.text("type");
    return type == "class" || type == "list";
}

}  // namespace

GidTable MapReader::readGidTable(const Element& holder) {
    GidTable gids;
    const auto add = [&](const Element& element) {
        const auto first = static_cast<Gid>(element.whole("firstgid", {1, limits::tileNumber.most}));
        const TiledTileset* const set =
            element.has("source") ? openTileset(element) : &m_embedded.emplace_back(readTileset(element));
        // An empty tileset takes up no numbers, so the next has the same first.
        gids.byFirst.insert_or_assign(first, GidTable::Entry{element, set});
    };
    holder.forEach("tilesets", "tileset", add);
    if (const auto only = holder.isXml() ? std::nullopt : holder.child("tileset")) add(*only);
    return gids;
}

const TiledTileset* MapReader::openTileset(const Element& reference) {
    const std::filesystem::path path = reference.path("source");
    if (whyUnreadable(path)) {
        m_warnings->add(reference, "left out tilesets that cannot be read, and that nothing uses",
                        reference.text("source"));
        return nullptr;
    }
    std::error_code error;
    const auto [known, isNew] = m_tilesets.try_emplace(std::filesystem::canonical(path, error));
    if (isNew) {
        m_context->sources.insert(path);
        const Element top = m_files.open(path, "tileset");
        if (top.has("source")) top.fail("a tileset's own file cannot point to another", "source");
        known->second = readTileset(top);
    }
    return &known->second;
}

TiledTileset MapReader::readTileset(const Element& element) {
    constexpr std::array<std::string_view, 2> renderSizes{"tile", "grid"};
    constexpr std::array<std::string_view, 2> fillModes{"stretch", "preserve-aspect-fit"};
    TiledTileset set{.name = element.text("name"),
                     .image = readImage(element),
                     .margin = element.whole("margin", gap, 0),
                     .spacing = element.whole("spacing", gap, 0),
                     .anchor = readAnchor(element),
                     .fitsGrid = element.word("tilerendersize", renderSizes) == 1,
                     .keepsAspect = element.word("fillmode", fillModes) == 1};
    if (set.image) set.tile = {element.whole("tilewidth", side), element.whole("tileheight", side)};
    if (const auto offset = element.child("tileoffset"))
        set.offset = offset->pair("x", "y", limits::position);
    warnOfAllTags(readTags(element, ""), element, set.name, *m_warnings);
    if (element.has("tileproperties"))
        m_warnings->add(element, "left out tile properties from before Tiled 1.2, in the tilesets", set.name);
    element.forEach("tiles", "tile",
                    [&](const Element& tile) { set.tiles[readTileId(tile)] = readTile(tile, set.name); });
    return set;
}

TiledTile MapReader::readTile(const Element& element, const std::string& setName) {
    const auto span = [&](const char* from, const char* length) {
        const int begin = element.whole(from, gap, 0);
        return IntRange{begin, begin + element.whole(length, gap, 0)};
    };
    TiledTile tile{.image = readImage(element),
                   .part = {span("x", "width"), span("y", "height")},
                   .tags = readTags(element, "type")};
    holderOf(element, "animation").forEach("animation", "frame", [&](const Element& frame) {
        tile.frames.push_back({frame.whole("tileid", limits::tileNumber), frame.whole("duration", {0, 1e9})});
    });
    if (const auto shapes = element.child("objectgroup"))
        m_warnings->add(
            *shapes,
            R"(left out collision shapes, since a tile is terrain as a whole, by a class such as )"
            R"("solid", in the tilesets)",
            setName);
    return tile;
}

std::optional<TiledImage> MapReader::readImage(const Element& holder) {
    const auto element = holder.isXml() ? holder.child("image") : holder;
    const char* const key = holder.isXml() ? "source" : "image";
    if (!element) return std::nullopt;
    if (element->text(key).empty()) {
        if (holder.isXml() && element->child("data"))
            element->fail("this picture is inside the file; save it as a PNG, and choose that in Tiled");
        return std::nullopt;
    }
    m_context->sources.insert(element->path(key));
    auto transparent = element->color(holder.isXml() ? "trans" : "transparentcolor");
    if (transparent) transparent->a = white.a;
    return TiledImage{*element, key, transparent};
}

GameTags MapReader::readTags(const Element& element, const char* olderKey) {
    GameTags tags;
    const std::string type = element.text(element.has("class") ? "class" : olderKey);
    if (const auto* const known = std::ranges::find(classNames, lowerCase(type)); known != classNames.end())
        tags.type = static_cast<GameClass>(known - classNames.begin());
    else
        m_warnings->add(element, "left out classes that mean nothing to the game", type);

    holderOf(element, "properties").forEach("properties", "property", [&](const Element& property) {
        const bool isMember = !property.isXml() && !property.has("name");
        const std::string name = isMember ? std::string(property.json().name()) : property.text("name");
        const auto* const known = std::ranges::find(propertyNames, lowerCase(name));
        if (isMember || known == propertyNames.end() || holdsSeveralValues(property))
            m_warnings->add(property, "left out properties that mean nothing to the game", name);
        else
            tags.properties.emplace(static_cast<GameProperty>(known - propertyNames.begin()), property);
    });
    return tags;
}

}  // namespace duskhorn::import
