#include "import/action/tags.hpp"

#include <fmt/format.h>

namespace duskhorn::import {
namespace {

bool usesProperty(GameClass type, GameProperty property) {
    switch (property) {
        case GameProperty::Actor: return isActor(type) && type != GameClass::Start;
        case GameProperty::Final: return type == GameClass::Enemy;
        case GameProperty::Text: return type == GameClass::Sign;
        default: return type == GameClass::Door;
    }
}

}  // namespace

const PropertyValue* GameTags::find(GameProperty property) const {
    const auto found = properties.find(property);
    return found == properties.end() ? nullptr : found->second.get();
}

GameTags GameTags::withDefaults(const GameTags& defaults) const {
    GameTags both{type == GameClass::None ? defaults.type : type, properties};
    both.properties.insert(defaults.properties.begin(), defaults.properties.end());
    return both;
}

void warnOfUnusedProperties(const GameTags& tags, std::string_view owner, GroupedWarnings& warnings) {
    for (const auto& [property, value] : tags.properties)
        if (!usesProperty(tags.type, property))
            warnings.add(value->propertyLocation(), "left out properties that belong to another class",
                         fmt::format("{} of {}", propertyNames[static_cast<std::size_t>(property)], owner));
}

void warnOfAllTags(const GameTags& tags, const SourceLocation& location, const std::string& owner,
                   GroupedWarnings& warnings) {
    if (tags.type != GameClass::None)
        warnings.add(location, "left out the class, which only objects, tiles and their layers can use, of",
                     owner);
    warnOfUnusedProperties({GameClass::None, tags.properties}, owner, warnings);
}

}  // namespace duskhorn::import
