// The classes and custom properties with which a map's author marks things for the game.
#pragma once

#include <map>
#include <memory>

#include "import/context.hpp"

namespace duskhorn::import {

enum class GameClass : std::uint8_t {
    None,
    Solid,
    Platform,
    Ladder,
    Start,
    Enemy,
    Hazard,
    Pickup,
    Door,
    Checkpoint,
    Sign
};

enum class GameProperty : std::uint8_t { Actor, Final, To, At, Key, Label, Text };

/// These two ignore case, and give nothing for a word that the game does not know.
std::optional<GameClass> findClass(std::string_view word);
std::optional<GameProperty> findProperty(std::string_view word);

std::string_view classWord(GameClass type);

bool isTerrain(GameClass type);
/// The start counts as an actor. The game draws these itself, so a tile of such a class is only a
/// placeholder.
bool isActor(GameClass type);

/// Identifies an object within its map; 0 for none.
using ObjectId = std::uint32_t;

/// A custom property's value. Each format implements this. A value is checked only when it is read, so a
/// bad one that the game has no use for does not end the import. Any read may throw `ImportAborted`.
class PropertyValue {
public:
    virtual ~PropertyValue() = default;

    /// A number or a bool is given as text too.
    virtual std::string text() const = 0;
    virtual bool flag() const = 0;
    /// Resolved against the folder of the file that has the property.
    virtual std::filesystem::path path() const = 0;
    /// The object that it refers to; nothing if it is not a reference to an object.
    virtual std::optional<ObjectId> object() const = 0;

    virtual SourceLocation propertyLocation() const = 0;
    virtual SourceLocation valueLocation() const = 0;
};

/// The class and the properties of a tile, an object or a layer.
struct GameTags {
    GameClass type = GameClass::None;
    std::map<GameProperty, std::shared_ptr<const PropertyValue>> properties{};

    /// Null if the property is not given.
    const PropertyValue* find(GameProperty property) const;
    /// A copy that takes from `defaults` any class or property that this lacks.
    GameTags withDefaults(const GameTags& defaults) const;
};

/// Warns of each property that the class does not use. `owner` names what has the tags.
void warnOfUnusedProperties(const GameTags& tags, std::string_view owner, GroupedWarnings& warnings);

/// Warns of the class and of every property, for an owner that can use none, such as a map or a tileset.
void warnOfAllTags(const GameTags& tags, const SourceLocation& location, const std::string& owner,
                   GroupedWarnings& warnings);

}  // namespace duskhorn::import
