#include "sim/path.hpp"

#include <map>
#include <queue>

namespace duskhorn {
namespace {

/// No view shows cells that are farther apart, unless they are too small to click on.
constexpr int farthestClick = 256;

/// In tenths of a cell, across open ground.
int distance(GridCell a, GridCell b) {
    const int across = std::abs(a.column - b.column);
    const int down = std::abs(a.row - b.row);
    return 10 * std::max(across, down) + 4 * std::min(across, down);
}

bool canStep(GridCell from, GridCell to, const Ground& ground) {
    const bool isSlanted = from.column != to.column && from.row != to.row;
    return isOpen(to, ground) &&
           (!isSlanted || (isOpen({from.column, to.row}, ground) && isOpen({to.column, from.row}, ground)));
}

constexpr auto ways =
    std::to_array<GridCell>({{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}});

struct Visit {
    int cost = 0;
    GridCell previous;
};

}  // namespace

bool isOpen(GridCell cell, const Ground& ground) {
    return ground.area.nearestTo(cell.middle()) == cell.middle() &&
           !ground.obstacles.overlaps(Block::Solid, rectAround(cell.middle(), {1, 1}));
}

/// A*, in which ties fall the same way on every run.
std::vector<GridCell> findPath(GridCell from, GridCell to, const Ground& ground) {
    if (!isOpen(to, ground) || distance(from, to) > 10 * farthestClick) return {};
    const Rect within =
        grown(hull(rectAt(from.middle(), {}), rectAt(to.middle(), {})), {longestDetour, longestDetour});

    using Lead = std::pair<int, GridCell>;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    std::map<GridCell, Visit> visits{{from, {0, from}}};
    for (leads.emplace(0, from); !leads.empty() && leads.top().second != to;) {
        const GridCell at = leads.top().second;
        leads.pop();
        for (const GridCell way : ways) {
            const GridCell next{at.column + way.column, at.row + way.row};
            const int cost = visits[at].cost + distance(at, next);
            const auto known = visits.find(next);
            if (known != visits.end() && known->second.cost <= cost) continue;
            if (within.nearestTo(next.middle()) != next.middle() || !canStep(at, next, ground)) continue;
            visits[next] = {cost, at};
            leads.emplace(cost + distance(next, to), next);
        }
    }
    if (leads.empty()) return {};

    std::vector path{to};
    while (visits[path.back()].previous != from) path.push_back(visits[path.back()].previous);
    return path;
}

}  // namespace duskhorn
