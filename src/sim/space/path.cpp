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

constexpr auto ways =
    std::to_array<GridCell>({{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}});

/// What is known of the cells that a search may enter.
class Chart {
public:
    struct Entry {
        int cost = std::numeric_limits<int>::max();
        GridCell previous{};
        std::optional<bool> isOpen{};
    };

    Chart(GridCell from, GridCell to, const Ground& ground)
        : m_cells{spanRound(from.column, to.column), spanRound(from.row, to.row)},
          m_entries(static_cast<std::size_t>(m_cells.area())),
          m_ground(&ground) {}

    Entry& operator[](GridCell cell) {
        return m_entries[toIndex((cell.row - m_cells.y.begin) * m_cells.x.length() + cell.column -
                                 m_cells.x.begin)];
    }

    bool canStep(GridCell from, GridCell to) {
        const bool isSlanted = from.column != to.column && from.row != to.row;
        return canEnter(to) &&
               (!isSlanted || (canEnter({from.column, to.row}) && canEnter({to.column, from.row})));
    }

private:
    static IntRange spanRound(int a, int b) {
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
    Chart chart(from, to, ground);
    chart[from] = {0, from};

    using Lead = std::pair<int, GridCell>;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    for (leads.emplace(distance(from, to), from); !leads.empty() && leads.top().second != to;) {
        const auto [estimate, at] = leads.top();
        leads.pop();
        if (estimate > chart[at].cost + distance(at, to))
            continue;  // A better way there has been found since.
        for (const GridCell way : ways) {
            const GridCell next{at.column + way.column, at.row + way.row};
            const int cost = chart[at].cost + distance(at, next);
            if (!chart.canStep(at, next) || chart[next].cost <= cost) continue;
            chart[next] = {cost, at, true};
            leads.emplace(cost + distance(next, to), next);
        }
    }
    if (leads.empty()) return {};

    std::vector path{to};
    while (chart[path.back()].previous != from) path.push_back(chart[path.back()].previous);
    return path;
}

}  // namespace duskhorn
