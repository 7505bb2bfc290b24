// A Tiled map as plain values: groups flattened, templates filled in, and no picture opened.
#pragma once

#include <array>

#include "import/imported_level.hpp"
#include "import/source_location.hpp"

namespace duskhorn::import {

/// The classes that mean something to the game.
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

constexpr std::array<std::string_view, 11> classNames{
    "", "solid", "platform", "ladder", "start", "enemy", "hazard", "pickup", "door", "checkpoint", "sign"};

constexpr bool isTerrain(GameClass it) { return it >= GameClass::Solid && it <= GameClass::Ladder; }
/// The game draws these itself, so a tile of such a class only stands in for one.
constexpr bool isActor(GameClass it) { return it >= GameClass::Start && it <= GameClass::Pickup; }

/// The custom properties that mean something to the game.
enum class GameProperty : std::uint8_t { Actor, Final, To, At, Key, Label, Text };

constexpr std::array<std::string_view, 7> propertyNames{"actor", "final", "to", "at", "key", "label", "text"};

/// What a tile, an object or a layer is to the game.
struct GameTags {
    GameClass type = GameClass::None;
    std::map<GameProperty, Element> properties{};

    /// With whatever this lacks taken from `base`.
    GameTags withDefaults(const GameTags& base) const;
};

/// For a map, a tileset or an image layer, which can be nothing to the game: reports all that it says.
void warnOfAllTags(const GameTags& tags, const Element& element, const std::string& owner,
                   GroupedWarnings& warnings);

/// Reports the properties that its class has no use for, as those of `owner`.
void warnOfUnusedProperties(const GameTags& tags, std::string_view owner, GroupedWarnings& warnings);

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
    IntRect part{};                     ///< Of that picture; empty for the whole.
    std::vector<TiledFrame> frames{};
    GameTags tags{};
};

struct TiledTileset {
    std::string name;
    std::optional<TiledImage> image{};  ///< Unless it is a collection.
    Size tile{};
    int margin = 0;
    int spacing = 0;
    Vec2 offset{};
    Vec2 anchor{0, 1};  ///< Where an object's position is, in shares of its size.
    bool fitsGrid = false;
    bool keepsAspect = false;
    std::map<int, TiledTile> tiles{};
};

struct TileRef {
    const TiledTileset* set = nullptr;
    int id = 0;
    Gid gid = 0;

    /// Whatever the tileset says of it, which is often nothing.
    const TiledTile& details() const;
};

/// Refuses unless the file named under `key` can be read, calling it the `what`.
void requireFile(const Element& element, const char* key, std::string_view what);

/// The tilesets that a map or a template numbers its tiles through.
struct GidTable {
    struct Entry {
        Element element;
        const TiledTileset* set = nullptr;  ///< Null if its file cannot be read.
    };

    std::map<Gid, Entry> byFirst;

    /// Refuses, at `user`, a number that no tileset can have.
    TileRef find(Gid gid, const Element& user) const;
};

/// Unique in a map; 0 for none.
using ObjectId = std::uint32_t;

constexpr Range objectIds{0, UINT32_MAX};

struct TiledObject {
    Element element;
    ObjectId id = 0;
    std::string name{};
    GameTags tags{};
    Vec2 position{};
    Vec2 size{};
    double rotation = 0;
    std::optional<Rect> outline{};  ///< Round a polygon's points, from the position.
    bool isCurved = false;
    bool isText = false;
    bool visible = true;
    std::optional<TileRef> tile{};

    /// Its name, or else its id.
    std::string label() const;
};

struct TiledCells {
    IntRect box;  ///< Columns and rows of the map.
    std::vector<Gid> gids;
};

struct TiledLayer {
    Element element;
    std::string name{};
    Vec2 offset{};
    Vec2 parallax{1, 1};
    Appearance appearance{};
    Axes repeat{};
    GameTags tags{};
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
    GidTable gids{};
    std::vector<TiledLayer> layers{};
};

}  // namespace duskhorn::import
