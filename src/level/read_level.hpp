// From a level's JSON to plain values.
#pragma once

#include <optional>

#include "level/level.hpp"

namespace duskhorn {

/// The latest level format that this program reads.
constexpr int levelFormat = 1;

/// Nothing if the document is of a later format or has too many tile cells. Otherwise a level, even
/// with errors, so that its pictures and action can be checked in the same run.
std::optional<Level> readLevel(const Place& top, Diagnostics& diagnostics);

}  // namespace duskhorn
