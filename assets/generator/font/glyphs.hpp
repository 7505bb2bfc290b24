// The glyph of every character: a drawing, or two put together.
#pragma once

#include "font/drawings.hpp"

namespace art::font {

/// Empty for spaces and control codes. Code 127 is the box shown for a character that the font lacks.
Glyph glyphFor(char32_t code);

}  // namespace art::font
