// Joining cells into few rectangles. A quad costs as much as a good many pixels, so a rectangle may
// take in some cells that it need not draw.
#pragma once

#include <span>
#include <vector>

#include "overdraw/cells.hpp"

namespace duskhorn {

/// One row of cells, as a joining sees it.
struct JoinRow {
    Cells needed{};   ///< Must be covered.
    Cells allowed{};  ///< May be covered: the needed ones, and those where drawing does no harm.
    Cells cheap{};    ///< Allowed, and wasting little, since they would be drawn anyway.
};

/// Appends rectangles that do not overlap, and that cover every needed cell and none that is not allowed.
/// Each wastes no more than about `quadCost` cells. What they cover comes out of `needed` and `allowed`.
void joinCells(std::span<JoinRow> rows, double quadCost, std::vector<IntRect>& boxes);

/// The same, with a rectangle for each needed cell.
void listCells(std::span<JoinRow> rows, std::vector<IntRect>& boxes);

}  // namespace duskhorn
