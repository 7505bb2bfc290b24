// The keys of a tile map, its legend and its rows.
#pragma once

#include "level/tiles.hpp"

namespace duskhorn {

/// The longest row's length, and the number of rows. It reports nothing.
Size measureRows(const Node& rows);

/// Nothing if there is a fault in it.
std::optional<Tiles> readTiles(const Node& node);

}  // namespace duskhorn
