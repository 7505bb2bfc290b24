// Which of a map's layers are behind the hero.
#pragma once

#include "import/action/gameplay.hpp"

namespace duskhorn::import {

/// What is above the start in Tiled is in front of the hero, unless it would hide him as he begins.
std::size_t countBackgroundLayers(const MapContext& work);

}  // namespace duskhorn::import
