// A scene as art packs come: full-height sheets, each with a ragged skyline, over an opaque sky.
#pragma once

#include "support/sandbox.hpp"

namespace duskhorn {

struct Sheets {
    int count = 1;
    Size size{1280, 360};  ///< Of each; the view is half as wide.
    int softRows = 0;      ///< Over which a skyline fades in.
};

/// Writes the level and its pictures, and gives the level's path.
std::filesystem::path writeSheets(const Sandbox& box, const Sheets& sheets);

}  // namespace duskhorn
