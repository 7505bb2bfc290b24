// From a level's JSON to plain values: the level, each of its layers, and a tile map.
#pragma once

#include <optional>

#include "json/node.hpp"
#include "level/level.hpp"

namespace duskhorn {

/// The latest level format that this program reads.
constexpr int levelFormat = 1;

/// Nothing if the document is of a later format or has too many tile cells. Otherwise a level, even
/// with errors, so that its pictures and action can be checked in the same run.
std::optional<Level> readLevel(const JsonLocation& top, Diagnostics& diagnostics);

Layer readLayer(const Node& node);

/// The longest row's length, and the number of rows. It reports nothing.
Size measureRows(const Node& rows);

/// Nothing if there is a fault in it.
std::optional<Tiles> readTiles(const Node& node);

}  // namespace duskhorn
