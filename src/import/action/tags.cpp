#include "import/action/tags.hpp"

#include <fmt/format.h>

#include "base/message.hpp"
#include "base/words.hpp"

namespace duskhorn::import {
namespace {

enum class ClassRole : std::uint8_t { None, Terrain, Actor, Trigger };

struct ClassRow {
    GameClass value;
    std::string_view word;
    ClassRole role;
};

constexpr auto gameClasses = std::to_array<ClassRow>({
    {GameClass::None, "", ClassRole::None},
    {GameClass::Solid, "solid", ClassRole::Terrain},
    {GameClass::Platform, "platform", ClassRole::Terrain},
    {GameClass::Ladder, "ladder", ClassRole::Terrain},
    {GameClass::Start, "start", ClassRole::Actor},
    {GameClass::Enemy, "enemy", ClassRole::Actor},
    {GameClass::Hazard, "hazard", ClassRole::Actor},
    {GameClass::Pickup, "pickup", ClassRole::Actor},
    {GameClass::Door, "door", ClassRole::Trigger},
    {GameClass::Checkpoint, "checkpoint", ClassRole::Trigger},
    {GameClass::Sign, "sign", ClassRole::Trigger},
});

constexpr auto gameProperties = std::to_array<Named<GameProperty>>({
    {GameProperty::Actor, "actor"},
    {GameProperty::Final, "final"},
    {GameProperty::To, "to"},
    {GameProperty::At, "at"},
    {GameProperty::Key, "key"},
    {GameProperty::Label, "label"},
    {GameProperty::Text, "text"},
});

const ClassRow& rowOf(GameClass type) { return *std::ranges::find(gameClasses, type, &ClassRow::value); }

template <class Row, std::size_t N>
std::optional<decltype(Row::value)> findValue(std::string_view word, const std::array<Row, N>& table) {
    const auto* const row = std::ranges::find(table, lowerCase(word), &Row::word);
    return row == table.end() ? std::nullopt : std::optional(row->value);
}

bool usesProperty(GameClass type, GameProperty property) {
    switch (property) {
        case GameProperty::Actor: return isActor(type) && type != GameClass::Start;
        case GameProperty::Final: return type == GameClass::Enemy;
        case GameProperty::Text: return type == GameClass::Sign;
        default: return type == GameClass::Door;
    }
}

}  // namespace

std::optional<GameClass> findClass(std::string_view word) { return findValue(word, gameClasses); }

std::optional<GameProperty> findProperty(std::string_view word) { return findValue(word, gameProperties); }

std::string_view classWord(GameClass type) { return rowOf(type).word; }

bool isTerrain(GameClass type) { return rowOf(type).role == ClassRole::Terrain; }

bool isActor(GameClass type) { return rowOf(type).role == ClassRole::Actor; }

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
                         fmt::format("{} of {}", wordFor(property, gameProperties), owner));
}

void warnOfAllTags(const GameTags& tags, const SourceLocation& location, const std::string& owner,
                   GroupedWarnings& warnings) {
    if (tags.type != GameClass::None)
        warnings.add(location, "left out the class, which only objects, tiles and their layers can use, of",
                     owner);
    warnOfUnusedProperties({GameClass::None, tags.properties}, owner, warnings);
}

}  // namespace duskhorn::import
