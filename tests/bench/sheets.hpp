// A scene as art packs come: full-height sheets, each with a ragged skyline, over an opaque sky.
#pragma once

#include "support/sandbox.hpp"

namespace duskhorn {

/// Writes the level and its pictures, and gives the level's path.
std::filesystem::path writeSheets(const Sandbox& box, int count);

}  // namespace duskhorn
