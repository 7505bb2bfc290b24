// How the hero goes about on ground with depth: by the keys, or along the path to a click.
#pragma once

#include "sim/world.hpp"

namespace duskhorn {

/// Sets out for a cell of isometric ground, or says that there is no way.
void setOutFor(GridCell cell, World& world, const Playfield& playfield);

/// Sets his speeds and his heading for this tick. Any key takes over from a path.
void stroll(World& world, const Playfield& playfield, Input input);

/// Down walks on this ground, so he strikes low by himself if the nearest enemy ahead calls for it.
bool facesLowEnemy(const World& world, const Playfield& playfield);

}  // namespace duskhorn
