// The shapes of the letters and marks, with stems two pixels wide and hooked serifs.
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

/// In reading order. Empty for a character that has no drawing of its own.
Glyph drawnGlyph(char32_t code);

}  // namespace art::font
