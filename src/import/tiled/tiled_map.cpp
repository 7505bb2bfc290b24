#include "import/tiled/tiled_map.hpp"

#include <fmt/format.h>

#include "base/paths.hpp"

namespace duskhorn::import {
namespace {

bool reads(GameClass type, GameProperty property) {
    switch (property) {
        case GameProperty::Actor: return isActor(type) && type != GameClass::Start;
        case GameProperty::Final: return type == GameClass::Enemy;
        case GameProperty::Text: return type == GameClass::Sign;
        default: return type == GameClass::Door;
    }
}

}  // namespace

GameTags GameTags::withDefaults(const GameTags& base) const {
    GameTags both{type == GameClass::None ? base.type : type, properties};
    both.properties.insert(base.properties.begin(), base.properties.end());
    return both;
}

void warnOfAllTags(const GameTags& tags, const Element& element, const std::string& owner,
                   GroupedWarnings& warnings) {
    if (tags.type != GameClass::None)
        warnings.add(element, "left out the class, which only objects, tiles and their layers can use, of",
                     owner);
    warnOfUnusedProperties({GameClass::None, tags.properties}, owner, warnings);
}

void warnOfUnusedProperties(const GameTags& tags, std::string_view owner, GroupedWarnings& warnings) {
    for (const auto& [property, element] : tags.properties)
        if (!reads(tags.type, property))
            warnings.add(element, "left out properties that belong to another class",
                         fmt::format("{} of {}", propertyNames[static_cast<std::size_t>(property)], owner));
}

void requireFile(const Element& element, const char* key, std::string_view what) {
    if (const auto fault = whyUnusable(what, toPath(element.text(key)), element.file()))
        element.fail(*fault, key);
}

const TiledTile& TileRef::details() const {
    static const TiledTile plain;
    const auto found = set->tiles.find(id);
    return found == set->tiles.end() ? plain : found->second;
}

TileRef GidTable::find(Gid gid, const Element& user) const {
    const Gid number = gid & tileBits;
    const auto after = byFirst.upper_bound(number);
    if (after == byFirst.begin()) user.fail(fmt::format("this uses tile {}, and no tileset has it", number));
    const auto& [first, entry] = *std::prev(after);
    if (!entry.set) {
        requireFile(entry.element, "source", "tileset");
        entry.element.fail("this tileset changed while it was being read");
    }
    return {entry.set, static_cast<int>(number - first), gid};
}

std::string TiledObject::label() const { return name.empty() ? fmt::format("id {}", id) : name; }

}  // namespace duskhorn::import
