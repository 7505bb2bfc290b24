// What the steps that convert a Tiled map share, and what they gather for its action.
#pragma once

#include "import/cutter.hpp"
#include "import/ledger.hpp"

namespace duskhorn::import {

/// An object or a cell with one of the game's classes, other than terrain.
struct Marker {
    Element element;
    std::string name;
    Meaning meaning;
    Rect area;  ///< In the world.
    ObjectId id = 0;
    bool visible = true;

    Vec2 feet() const { return {area.middle().x, area.y.end}; }
    /// Its name, or else its class and its place.
    std::string label() const;
    std::optional<Element> find(Property property) const;
    /// The object that a property of the type "object" refers to; nothing for other types.
    std::optional<ObjectId> referent(Property property) const;
};

/// The terrain that one tile layer makes.
struct TileTerrain {
    ByTerrain<std::vector<Rect>> boxes{};
    std::optional<DraftTerrain> byNumber{};  ///< The same, if the level can take it from the layer.
};

template <class Three>
auto& ofClass(Three& three, Class terrain) {
    if (terrain == Class::Solid) return three.solid;
    return terrain == Class::Platform ? three.platform : three.ladder;
}

struct MapJob {
    MapJob(Job& whole, const TiledMap& source, Losses& lost)
        : job(whole), map(source), losses(lost), cutter(whole.gallery) {}

    /// Keeps a marker, unless it is hidden or `layer` does not move with the world; then it is reported.
    void mark(Marker marker, const TiledLayer& layer);

    /// `reason` must outlive the losses.
    void lose(const Marker& marker, std::string_view reason) const;

    /// Empty if it is not given. A property that refers to an object gives that object's name.
    std::string textOf(const Marker& marker, Property property) const;

    /// False, and reported, unless `layer` moves with the world as terrain must.
    bool canHoldTerrain(const TiledLayer& layer);

    /// Adds `sprite` to `sprites` if a level can hold it.
    void addSprite(const DraftSprite& sprite, const Element& origin, const std::string& name,
                   std::vector<DraftSprite>& sprites);

    Job& job;
    const TiledMap& map;
    Losses& losses;
    Cutter cutter;
    Draft draft;
    std::vector<Marker> markers;
    std::map<ObjectId, std::string> objectNames;
    bool hasStart = false;
    std::size_t layersToStart = 0;       ///< How many of the draft's layers are not above the start's.
    ByTerrain<std::vector<Rect>> boxes;  ///< From objects.
    std::vector<TileTerrain> terrains;
    Allowance markerAllowance{100'000, "actors, doors and signs"};
    Allowance spriteAllowance{250'000, "sprites"};
    Allowance frameAllowance{1'000'000, "different tiles and frames"};
    Allowance boxAllowance{1'000'000, "separate pieces of terrain"};
};

}  // namespace duskhorn::import
