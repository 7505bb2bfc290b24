// A level that is about to be written, as plain values. Both kinds of source lead here.
#pragma once

#include <variant>

#include "import/source_pictures.hpp"
#include "level/level.hpp"

namespace duskhorn::import {

/// The screen of every imported level.
inline const Vec2 defaultView = toVec2(Level().view);

/// A column and a row, of cells or of pixels.
struct IntPoint {
    int x = 0;
    int y = 0;

    constexpr Vec2 point() const { return toVec2({x, y}); }
};

/// A cell's number: a tile in its low bits and a `TileOrientation` in its top four, in Tiled and in levels
/// alike.
using Gid = std::uint32_t;

/// How a tile lies: its rows become columns if it is transposed, and then it is flipped.
struct TileOrientation {
    Gid bits = 0;

    static constexpr TileOrientation of(Gid gid) { return {gid & (flipXBit | flipYBit | transposedBit)}; }

    /// The same thing told as a flip and then, perhaps, a quarter turn clockwise.
    constexpr bool isRotated() const { return (bits & transposedBit) != 0; }
    constexpr Axes flip() const {
        const Axes after{(bits & flipXBit) != 0, (bits & flipYBit) != 0};
        return isRotated() ? Axes{after.y, !after.x} : after;
    }
};

struct ImportedSprite {
    SourcePictureId picture{};
    Rect source;
    Vec2 position;
    Vec2 scale{1, 1};
    Axes flip{};
    double rotation = 0;
};

struct ImportedTileset {
    SourcePictureId picture{};
    Size tile;
    int margin = 0;
    int spacing = 0;
    int first = 1;
};

struct ImportedTile {
    TileOrientation orientation;
    std::vector<int> frames;  ///< One, unless it is animated.
    double fps = 0;
};

struct ImportedTiles {
    Size cell;
    std::vector<ImportedTileset> tilesets;
    std::vector<ImportedTile> kinds;
    TileGrid grid;
};

struct ImportedLayer {
    std::string name;
    std::variant<SourcePictureId, ImportedTiles, std::vector<ImportedSprite>> content;
    Vec2 parallax{1, 1};
    Vec2 position{};
    double scale = 1;
    Axes repeat{};
    Appearance appearance{};
};

/// One value for each kind of terrain.
template <class T>
struct ByTerrain {
    T solid{};
    T platform{};
    T ladder{};

    friend bool operator==(const ByTerrain&, const ByTerrain&) = default;
};

struct ImportedTerrain {
    std::string layer;
    ByTerrain<std::set<int>> tiles{};
};

struct ImportedActor {
    ActorRole role = ActorRole::Enemy;
    std::filesystem::path file;
    Vec2 position;
    bool final = false;
};

struct ImportedDoor {
    std::string name;
    Vec2 position;
    std::filesystem::path to{};  ///< Empty for a checkpoint.
    std::string at{};
    std::string key{};
    std::string label{};
};

struct ImportedSign {
    Rect area;
    std::string text;
};

struct ImportedAction {
    Vec2 start;
    double floor = 0;
    std::optional<ImportedTerrain> terrain{};
    ByTerrain<std::vector<Rect>> boxes{};
    std::vector<ImportedActor> actors{};
    std::vector<ImportedDoor> doors{};
    std::vector<ImportedSign> signs{};
};

struct ImportedLevel {
    std::string name;
    std::optional<Vec2> size{};
    std::optional<Color> clear{};
    std::optional<Vec2> parallaxOrigin{};
    std::vector<ImportedLayer> layers{};  ///< From back to front.
    std::size_t backgroundCount = 0;      ///< How many of them are the background.
    std::optional<ImportedAction> action{};
};

}  // namespace duskhorn::import
