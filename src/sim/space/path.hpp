// The shortest way from cell to cell of isometric ground.
#pragma once

#include "sim/space/ground.hpp"

namespace duskhorn {

/// A way may stray this many cells outside the box around its ends, so no click can take long.
constexpr int longestDetour = 64;

/// Whether all of the cell can be walked on.
bool isOpen(GridCell cell, const Ground& ground);

/// The cells to pass through, from `to` back to the first to make for; none if there is no way.
/// It goes in eight directions, and cuts no corner.
std::vector<GridCell> findPath(GridCell from, GridCell to, const Ground& ground);

}  // namespace duskhorn
