// The small marker that shows which way the hero is heading, on plane ground.
#pragma once

#include "sim/actor.hpp"
#include "ui/pen.hpp"

namespace duskhorn {

/// `spot` is where the hero stands, in the pen's units.
void drawCompass(Pen& pen, const Actor& hero, Vec2 spot);

}  // namespace duskhorn
