// A level that is about to be written, as plain values. Both kinds of source lead here.
#pragma once

#include <variant>

#include "import/gallery.hpp"
#include "level/level.hpp"

namespace duskhorn::import {

/// The screen of every imported level.
inline const Vec2 usualView = toVec2(Level().view);

/// A column and a row, of cells or of pixels.
struct Spot {
    int x = 0;
    int y = 0;

    constexpr Vec2 point() const { return toVec2({x, y}); }
};

/// A cell's number: a tile in its low bits and a `Turn` in its top four, in Tiled and in levels alike.
using Gid = std::uint32_t;

/// How a tile lies: its rows become columns if it is transposed, and then it is flipped.
struct Turn {
    Gid bits = 0;

    static constexpr Turn of(Gid gid) { return {gid & (flipXBit | flipYBit | transposedBit)}; }

    /// The same thing told as a flip and then, perhaps, a quarter turn clockwise.
    constexpr bool isQuarter() const { return (bits & transposedBit) != 0; }
    constexpr Axes flip() const {
        const Axes after{(bits & flipXBit) != 0, (bits & flipYBit) != 0};
        return isQuarter() ? Axes{after.y, !after.x} : after;
    }
};

struct DraftSprite {
    Exhibit picture{};
    Rect source;
    Vec2 position;
    Vec2 scale{1, 1};
    Axes flip{};
    double rotation = 0;
};

struct DraftTileset {
    Exhibit picture{};
    Size tile;
    int margin = 0;
    int spacing = 0;
    int first = 1;
};

struct DraftTile {
    Turn turn;
    std::vector<int> frames;  ///< One, unless it is animated.
    double fps = 0;
};

struct DraftTiles {
    Size cell;
    std::vector<DraftTileset> tilesets;
    std::vector<DraftTile> kinds;
    TileGrid grid;
};

struct DraftLayer {
    std::string name;
    std::variant<Exhibit, DraftTiles, std::vector<DraftSprite>> art;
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

struct DraftTerrain {
    std::string layer;
    ByTerrain<std::set<int>> tiles{};
};

struct DraftActor {
    Calling calling = Calling::Enemy;
    std::filesystem::path file;
    Vec2 position;
    bool final = false;
};

struct DraftDoor {
    std::string name;
    Vec2 position;
    std::filesystem::path to{};  ///< Empty for a checkpoint.
    std::string at{};
    std::string key{};
    std::string label{};
};

struct DraftSign {
    Rect area;
    std::string text;
};

struct DraftAction {
    Vec2 start;
    double floor = 0;
    std::optional<DraftTerrain> terrain{};
    ByTerrain<std::vector<Rect>> boxes{};
    std::vector<DraftActor> actors{};
    std::vector<DraftDoor> doors{};
    std::vector<DraftSign> signs{};
};

struct Draft {
    std::string name;
    std::optional<Vec2> size{};
    std::optional<Color> clear{};
    std::optional<Vec2> parallaxOrigin{};
    std::vector<DraftLayer> layers{};  ///< From back to front.
    std::size_t behindAction = 0;      ///< How many of them are the background.
    std::optional<DraftAction> action{};
};

}  // namespace duskhorn::import
