// From the terrain and markers of a map to a level's action, with everyone where a body fits.
#pragma once

#include "import/action/gameplay.hpp"

namespace duskhorn::import {

/// Nothing for a map that has none of the game's classes.
std::optional<ImportedAction> buildAction(MapContext& work);

/// `markers` has the marker of each door and checkpoint. A door that cannot lead anywhere yet stays a
/// checkpoint, so that other levels can lead to it.
void linkDoors(std::vector<ImportedDoor>& doors, const std::vector<const Marker*>& markers,
               const MapContext& work);

/// What is above the start in Tiled is in front of the hero, unless it would hide him as he begins.
std::size_t countBackgroundLayers(const MapContext& work);

}  // namespace duskhorn::import
