// The keys of solids, platforms and ladders, as boxes and as the tiles of a layer.
#pragma once

#include "level/level.hpp"
#include "sim/space/terrain.hpp"

namespace duskhorn {

std::vector<Rect> readBoxes(const Node& list);
std::vector<Rect> readPlatforms(const Node& list);
Terrain::Tiles readTileTerrain(const Node& node, const Level& level);

}  // namespace duskhorn
