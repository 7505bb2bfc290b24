// Outlines of what is normally invisible: terrain, body boxes, hitboxes, areas and baselines.
#pragma once

#include "sim/world.hpp"
#include "ui/pen.hpp"

namespace duskhorn {

/// Draws the outlines that overlap `visible`, a rectangle of the world, each moved by `shift`.
void drawOutlines(Pen& pen, const World& world, const Playfield& playfield, const Rect& visible, Vec2 shift);

}  // namespace duskhorn
