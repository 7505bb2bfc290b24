// The terrain and the markers of a map, in world coordinates. A format collects them here, layer by layer,
// and `buildAction` makes a level's action from them.
#pragma once

#include "import/action/tags.hpp"
#include "import/imported_level.hpp"

namespace duskhorn::import {

/// What the action needs to know about the layer that holds an object or a cell.
struct LayerInfo {
    SourceLocation location;
    std::string name;
    Vec2 parallax{1, 1};
    bool visible = true;
};

/// An object or a group of cells that stands for the start, an actor, a door, a checkpoint or a sign.
struct Marker {
    SourceLocation location;
    std::string name;
    GameTags tags;
    Rect area;
    ObjectId id = 0;
    bool visible = true;

    Vec2 feet() const { return {area.middle().x, area.y.end}; }
    /// What messages call it: its name, or else its class and its position.
    std::string label() const;
    /// The object that a property refers to; nothing if it is not given, or is not a reference.
    std::optional<ObjectId> objectOf(GameProperty property) const;
};

/// An object that has a terrain class.
struct TerrainShape {
    SourceLocation location;
    std::string label;  ///< What messages call it.
    GameClass type = GameClass::Solid;
    Rect bounds;
    bool isBox = true;  ///< False if it is curved, a polygon or tilted, and so differs from its bounds.
};

/// The terrain of one tile layer.
struct TileTerrain {
    ByTerrain<std::vector<Rect>> boxes{};
    std::optional<ImportedTerrain> byNumber{};  ///< The same terrain as tile numbers, if that is possible.
};

/// The member of a `ByTerrain` for a terrain class.
template <class Values>
auto& ofClass(Values& values, GameClass terrain) {
    if (terrain == GameClass::Solid) return values.solid;
    return terrain == GameClass::Platform ? values.platform : values.ladder;
}

struct Gameplay {
    explicit Gameplay(GroupedWarnings& sink) : warnings(sink) {}

    /// Leaves the marker out, with a warning, if it is hidden or its layer does not move with the world.
    void addMarker(Marker marker, const LayerInfo& layer);

    /// Terrain needs a layer that moves with the world. Warns if `layer` does not.
    bool canHoldTerrain(const LayerInfo& layer) const;
    void addTerrain(const TerrainShape& shape, const LayerInfo& layer);

    /// `reason` is not copied, so pass a literal.
    void warn(const Marker& marker, std::string_view reason) const;

    /// Empty if the property is not given. A reference to an object gives that object's name.
    std::string textOf(const Marker& marker, GameProperty property) const;

    GroupedWarnings& warnings;
    std::vector<Marker> markers;
    bool hasStart = false;
    std::map<ObjectId, std::string> objectNames;  ///< Of every named object, with a class or without.
    ByTerrain<std::vector<Rect>> boxes;           ///< The terrain of objects.
    std::vector<TileTerrain> tileTerrains;
    Budget markerBudget{100'000, "actors, doors and signs"};
    Budget boxBudget{1'000'000, "separate pieces of terrain"};
};

}  // namespace duskhorn::import
