// A Tiled map as plain values: groups flattened, templates filled in, and no picture opened.
#pragma once

#include "import/draft.hpp"
#include "import/element.hpp"

namespace duskhorn::import {

/// The classes that mean something to the game.
enum class Class : std::uint8_t {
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

constexpr std::array<std::string_view, 11> classNames{
    "", "solid", "platform", "ladder", "start", "enemy", "hazard", "pickup", "door", "checkpoint", "sign"};

constexpr bool isTerrain(Class it) { return it >= Class::Solid && it <= Class::Ladder; }
/// The game draws these itself, so a tile of such a class only stands in for one.
constexpr bool isActor(Class it) { return it >= Class::Start && it <= Class::Pickup; }

/// The custom properties that mean something to the game.
enum class Property : std::uint8_t { Actor, Final, To, At, Key, Label, Text };

constexpr std::array<std::string_view, 7> propertyNames{"actor", "final", "to", "at", "key", "label", "text"};

/// What a tile, an object or a layer is to the game.
struct Meaning {
    Class type = Class::None;
    std::map<Property, Element> properties{};

    /// With whatever this lacks taken from `base`.
    Meaning over(const Meaning& base) const {
        Meaning both{type == Class::None ? base.type : type, properties};
        both.properties.insert(base.properties.begin(), base.properties.end());
        return both;
    }
};

struct TiledImage {
    Element element;
    const char* key = "";  ///< Under which it has the path.
    std::optional<Color> transparent{};
};

struct TiledFrame {
    int tile = 0;
    int milliseconds = 0;
};

struct TiledTile {
    std::optional<TiledImage> image{};  ///< In a collection.
    Box part{};                         ///< Of that picture; empty for the whole.
    std::vector<TiledFrame> frames{};
    Meaning meaning{};
};

struct TiledSet {
    std::string name;
    std::optional<TiledImage> image{};  ///< Unless it is a collection.
    Size tile{};
    int margin = 0;
    int spacing = 0;
    Vec2 offset{};
    Vec2 anchor{0, 1};  ///< Where an object's position is, in shares of its size.
    bool fitsGrid = false;
    bool keepsShape = false;
    std::map<int, TiledTile> tiles{};
};

struct TileRef {
    const TiledSet* set = nullptr;
    int id = 0;
    Gid gid = 0;

    /// Whatever the tileset says of it, which is often nothing.
    const TiledTile& details() const;
};

/// The tilesets that a map or a template numbers its tiles through.
struct Numbering {
    struct Entry {
        Element element;
        const TiledSet* set = nullptr;  ///< Null if its file cannot be read.
    };

    std::map<Gid, Entry> byFirst;

    /// Refuses, at `user`, a number that no tileset can have.
    TileRef find(Gid gid, const Element& user) const;
};

struct TiledObject {
    Element element;
    std::string name{};
    Meaning meaning{};
    Vec2 position{};
    Vec2 size{};
    double rotation = 0;
    std::optional<Rect> outline{};  ///< Round a polygon's points, from the position.
    bool isRound = false;
    bool isText = false;
    bool visible = true;
    std::optional<TileRef> tile{};

    /// Its name, or else its id.
    std::string label() const;
};

struct TiledCells {
    Box box;  ///< Columns and rows of the map.
    std::vector<Gid> gids;
};

struct TiledLayer {
    Element element;
    std::string name{};
    Vec2 offset{};
    Vec2 parallax{1, 1};
    Look look{};
    Axes repeat{};
    Meaning meaning{};
    std::variant<std::vector<TiledObject>, TiledCells, TiledImage> content{};  ///< Objects, back to front.
};

struct TiledMap {
    Element element;
    Size cell{};
    Size size{};  ///< In cells.
    bool isInfinite = false;
    Axes reversed{};  ///< The axes along which cells are drawn from the far end.
    Vec2 parallaxOrigin{};
    std::optional<Color> background{};
    Numbering numbering{};
    std::vector<TiledLayer> layers{};
};

}  // namespace duskhorn::import
