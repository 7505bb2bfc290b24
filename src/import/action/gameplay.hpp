// What the steps that convert a Tiled map share, and what they gather for its action.
#pragma once

#include "import/source_location.hpp"
#include "import/tiled/tile_lookup.hpp"

namespace duskhorn::import {

/// An object or a cell with one of the game's classes, other than terrain.
struct Marker {
    Element element;
    std::string name;
    GameTags tags;
    Rect area;  ///< In the world.
    ObjectId id = 0;
    bool visible = true;

    Vec2 feet() const { return {area.middle().x, area.y.end}; }
    /// Its name, or else its class and its place.
    std::string label() const;
    std::optional<Element> find(GameProperty property) const;
    /// The object that a property of the type "object" refers to; nothing for other types.
    std::optional<ObjectId> objectOf(GameProperty property) const;
};

/// The terrain that one tile layer makes.
struct TileTerrain {
    ByTerrain<std::vector<Rect>> boxes{};
    std::optional<ImportedTerrain> byNumber{};  ///< The same, if the level can take it from the layer.
};

template <class Three>
auto& ofClass(Three& three, GameClass terrain) {
    if (terrain == GameClass::Solid) return three.solid;
    return terrain == GameClass::Platform ? three.platform : three.ladder;
}

struct MapContext {
    MapContext(ImportContext& whole, const TiledMap& source, GroupedWarnings& lost)
        : context(whole), map(source), warnings(lost), lookup(whole.pictures) {}

    /// Keeps a marker, unless it is hidden or `layer` does not move with the world; then it is reported.
    void addMarker(Marker marker, const TiledLayer& layer);

    /// `reason` must outlive the losses.
    void warn(const Marker& marker, std::string_view reason) const;

    /// Empty if it is not given. A property that refers to an object gives that object's name.
    std::string textOf(const Marker& marker, GameProperty property) const;

    /// False, and reported, unless `layer` moves with the world as terrain must.
    bool canHoldTerrain(const TiledLayer& layer);

    /// Adds `sprite` to `sprites` if a level can hold it.
    void addSprite(const ImportedSprite& sprite, const Element& origin, const std::string& name,
                   std::vector<ImportedSprite>& sprites);

    ImportContext& context;
    const TiledMap& map;
    GroupedWarnings& warnings;
    TileLookup lookup;
    ImportedLevel level;
    std::vector<Marker> markers;
    std::map<ObjectId, std::string> objectNames;
    bool hasStart = false;
    std::size_t layersToStart = 0;       ///< How many of the draft's layers are not above the start's.
    ByTerrain<std::vector<Rect>> boxes;  ///< From objects.
    std::vector<TileTerrain> terrains;
    Budget markerBudget{100'000, "actors, doors and signs"};
    Budget spriteBudget{250'000, "sprites"};
    Budget frameBudget{1'000'000, "different tiles and frames"};
    Budget boxBudget{1'000'000, "separate pieces of terrain"};
};

}  // namespace duskhorn::import
