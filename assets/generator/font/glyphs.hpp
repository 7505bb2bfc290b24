// The shapes of the letters: ASCII and Latin-1, with stems two pixels wide and hooked serifs.
#pragma once

#include <vector>

#include "kit/geometry.hpp"

namespace art::font {

constexpr int capitalHeight = 8;

/// Rows above the capitals kept for accents, and below the baseline for tails.
constexpr int accentRoom = 3;
constexpr int tailRoom = 3;

/// The inked pixels, with x = 0 at the left edge and y = 0 on the capitals' top row.
using Glyph = std::vector<Point>;

/// Empty for spaces and control codes. Code 127 is the box shown for a character that the font lacks.
Glyph glyphFor(char32_t code);

}  // namespace art::font
