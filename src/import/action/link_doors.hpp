// Finding where a map's doors lead.
#pragma once

#include "import/action/gameplay.hpp"

namespace duskhorn::import {

/// `markers` has the marker of each door and checkpoint. A door that cannot lead anywhere yet stays a
/// checkpoint, so that other levels can lead to it.
void linkDoors(std::vector<ImportedDoor>& doors, const std::vector<const Marker*>& markers,
               const MapContext& work);

}  // namespace duskhorn::import
