// What the rules see and the player does not: terrain, bodies, blows, areas and baselines.
#pragma once

#include "sim/world.hpp"
#include "ui/pen.hpp"

namespace duskhorn {

/// Draws those within `visible`, a part of the world, each moved by `shift`.
void drawOutlines(Pen& pen, const World& world, const Playfield& playfield, const Rect& visible, Vec2 shift);

}  // namespace duskhorn
