// Finds the characters in a level's title, signs, doors and names that would show as boxes.
#pragma once

#include "json/diagnostics.hpp"
#include "sim/playfield.hpp"
#include "text/unifont.hpp"

namespace duskhorn {

void checkText(const Level& level, const Playfield& playfield, Unifont& unifont, Diagnostics& diagnostics);

}  // namespace duskhorn
