// A rectangle of cells that wraps in x, so that whatever is drawn on it tiles by construction.
#pragma once

#include <cstddef>
#include <vector>

#include "kit/geometry.hpp"

namespace art {

/// Rows outside the area read as empty and ignore writes. Leave a margin where wrapping is not wanted.
template <class Cell>
class Grid {
public:
    explicit Grid(Area area)
        : m_area(area), m_cells(static_cast<std::size_t>(area.width() * area.height())) {}

    const Area& area() const { return m_area; }
    const std::vector<Cell>& cells() const { return m_cells; }

    const Cell& at(int x, int y) const { return hasRow(y) ? m_cells[index(x, y)] : m_empty; }
    const Cell& at(Vec p) const { return at(floorInt(p.x), floorInt(p.y)); }

    void set(int x, int y, const Cell& cell) {
        if (hasRow(y)) m_cells[index(x, y)] = cell;
    }
    void set(Vec p, const Cell& cell) { set(floorInt(p.x), floorInt(p.y), cell); }

private:
    bool hasRow(int y) const { return y >= m_area.top && y < m_area.bottom; }
    std::size_t index(int x, int y) const {
        const int cell = (y - m_area.top) * m_area.width() + wrap(x - m_area.left, m_area.width());
        return static_cast<std::size_t>(cell);
    }

    Area m_area;
    std::vector<Cell> m_cells;
    Cell m_empty{};
};

}  // namespace art
