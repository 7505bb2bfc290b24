// A Tiled map as plain values: groups flattened, templates filled in, and no picture opened.
#pragma once

#include "import/action/gameplay.hpp"
#include "import/tiled/element.hpp"

namespace duskhorn::import {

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

    /// Refuses, at `usedAt`, a number that no tileset can have.
    TileRef find(Gid gid, const SourceLocation& usedAt) const;
};

constexpr Range objectIds{0, UINT32_MAX};

struct TiledObject {
    SourceLocation location;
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
    SourceLocation location;
    std::string name{};
    Vec2 offset{};
    Vec2 parallax{1, 1};
    Appearance appearance{};
    Axes repeat{};
    GameTags tags{};
    std::variant<std::vector<TiledObject>, TiledCells, TiledImage> content{};  ///< Objects, back to front.

    LayerInfo info() const { return {location, name, parallax, appearance.visible}; }
};

struct TiledMap {
    SourceLocation location;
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
