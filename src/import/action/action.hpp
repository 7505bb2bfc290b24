// From the terrain and the markers of a map to a level's action. Nothing in this folder knows a file format.
#pragma once

#include "import/action/gameplay.hpp"

namespace duskhorn::import {

/// Moves the hero, the actors and the doors to where their bodies fit. Gives nothing for a map that has none
/// of the game's classes.
std::optional<ImportedAction> buildAction(const Gameplay& gameplay, Vec2 worldSize, ImportContext& context);

/// A step of `buildAction`: finds where each door leads. `markers` has the marker of each of `doors`. A door
/// that cannot lead anywhere yet stays a checkpoint, so that other levels can lead to it.
void linkDoors(std::vector<ImportedDoor>& doors, const std::vector<const Marker*>& markers,
               const Gameplay& gameplay, const Request& request);

/// How many of the level's layers go behind the hero. `firstAboveStart` is the index of the first layer above
/// the one that holds the start, or the number of layers if the map has no start. From there up, layers go in
/// front of the hero unless they could hide him at the start.
std::size_t countBackgroundLayers(const ImportedLevel& level, std::size_t firstAboveStart, Vec2 heroBody);

}  // namespace duskhorn::import
