// The keys of ground that has depth: its bands, and its grid of floors and walls.
#pragma once

#include "sim/space/ground.hpp"

namespace duskhorn {

std::vector<double> readBands(const Node& list);

/// Gives `ground`, whose kind is known, the grid with its projection, area and closed cells.
void readGrid(const Node& node, Vec2 world, Ground& ground);

}  // namespace duskhorn
