#include "import/tiled.hpp"

#include <fmt/format.h>

#include "base/paths.hpp"

namespace duskhorn::import {
namespace {

bool reads(Class type, Property property) {
    switch (property) {
        case Property::Actor: return isActor(type) && type != Class::Start;
        case Property::Final: return type == Class::Enemy;
        case Property::Text: return type == Class::Sign;
        default: return type == Class::Door;
    }
}

}  // namespace

Meaning Meaning::over(const Meaning& base) const {
    Meaning both{type == Class::None ? base.type : type, properties};
    both.properties.insert(base.properties.begin(), base.properties.end());
    return both;
}

void nameAll(const Meaning& meaning, const Element& element, const std::string& owner, Losses& losses) {
    if (meaning.type != Class::None)
        losses.add(element, "left out the class, which only objects, tiles and their layers can use, of",
                   owner);
    nameUnread({Class::None, meaning.properties}, owner, losses);
}

void nameUnread(const Meaning& meaning, std::string_view owner, Losses& losses) {
    for (const auto& [property, element] : meaning.properties)
        if (!reads(meaning.type, property))
            losses.add(element, "left out properties that belong to another class",
                       fmt::format("{} of {}", propertyNames[static_cast<std::size_t>(property)], owner));
}

void requireFile(const Element& element, const char* key, std::string_view what) {
    if (const auto fault = whyUnusable(what, toPath(element.text(key)), element.file()))
        element.refuse(*fault, key);
}

const TiledTile& TileRef::details() const {
    static const TiledTile plain;
    const auto found = set->tiles.find(id);
    return found == set->tiles.end() ? plain : found->second;
}

TileRef Numbering::find(Gid gid, const Element& user) const {
    const Gid number = gid & tileBits;
    const auto after = byFirst.upper_bound(number);
    if (after == byFirst.begin())
        user.refuse(fmt::format("this uses tile {}, and no tileset has it", number));
    const auto& [first, entry] = *std::prev(after);
    if (!entry.set) {
        requireFile(entry.element, "source", "tileset");
        entry.element.refuse("this tileset changed while it was being read");
    }
    return {entry.set, static_cast<int>(number - first), gid};
}

std::string TiledObject::label() const { return name.empty() ? fmt::format("id {}", id) : name; }

}  // namespace duskhorn::import
