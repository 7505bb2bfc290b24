#include "sim/space/path.hpp"

#include <limits>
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

constexpr auto directions =
    std::to_array<GridCell>({{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}});

/// What is known of the cells that a search may enter.
class SearchGrid {
public:
    struct Entry {
        int cost = std::numeric_limits<int>::max();
        GridCell previous{};
        std::optional<bool> isOpen{};
    };

    SearchGrid(GridCell from, GridCell to, const Ground& ground)
        : m_cells{rangeAround(from.column, to.column), rangeAround(from.row, to.row)},
          m_entries(static_cast<std::size_t>(m_cells.area())),
          m_ground(&ground) {}

    Entry& operator[](GridCell cell) {
        return m_entries[toIndex((cell.row - m_cells.y.begin) * m_cells.x.length() + cell.column -
                                 m_cells.x.begin)];
    }

    bool canStep(GridCell from, GridCell to) {
        const bool isDiagonal = from.column != to.column && from.row != to.row;
        return canEnter(to) &&
               (!isDiagonal || (canEnter({from.column, to.row}) && canEnter({to.column, from.row})));
    }

private:
    static IntRange rangeAround(int a, int b) {
        return {std::min(a, b) - longestDetour, std::max(a, b) + longestDetour + 1};
    }

    bool canEnter(GridCell cell) {
        if (!m_cells.x.contains(cell.column) || !m_cells.y.contains(cell.row)) return false;
        auto& known = (*this)[cell].isOpen;
        if (!known) known = isOpen(cell, *m_ground);
        return *known;
    }

    IntRect m_cells;
    std::vector<Entry> m_entries;
    const Ground* m_ground;
};

}  // namespace

bool isOpen(GridCell cell, const Ground& ground) {
    return ground.area.nearestTo(cell.middle()) == cell.middle() &&
           !ground.obstacles.overlaps(Block::Solid, rectAround(cell.middle(), {1, 1}));
}

/// A*, in which ties fall the same way on every run.
std::vector<GridCell> findPath(GridCell from, GridCell to, const Ground& ground) {
    if (!isOpen(to, ground) || distance(from, to) > 10 * farthestClick) return {};
    SearchGrid grid(from, to, ground);
    grid[from] = {0, from};

    using Candidate = std::pair<int, GridCell>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> frontier;
    for (frontier.emplace(distance(from, to), from); !frontier.empty() && frontier.top().second != to;) {
        const auto [estimate, at] = frontier.top();
        frontier.pop();
        if (estimate > grid[at].cost + distance(at, to))
            continue;  // A better way there has been found since.
        for (const GridCell direction : directions) {
            const GridCell next{at.column + direction.column, at.row + direction.row};
            const int cost = grid[at].cost + distance(at, next);
            if (!grid.canStep(at, next) || grid[next].cost <= cost) continue;
            grid[next] = {cost, at, true};
            frontier.emplace(cost + distance(next, to), next);
        }
    }
    if (frontier.empty()) return {};

    std::vector path{to};
    while (grid[path.back()].previous != from) path.push_back(grid[path.back()].previous);
    return path;
}

}  // namespace duskhorn
