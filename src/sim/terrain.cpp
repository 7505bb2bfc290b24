#include "sim/terrain.hpp"

#include <cmath>

namespace duskhorn {

bool Terrain::overlaps(Block block, const Rect& area) const {
    bool found = false;
    forEach(block, area, [&](const Rect& box) { found = found || box.overlaps(shrunk(area)); });
    return found;
}

double Terrain::sweep(const Rect& body, Axis axis, double to) const {
    const Rect inner = shrunk(body);
    const double half = body[axis].length() / 2;
    Vec2 move;
    move[axis] = to - body.middle()[axis];
    forEach(Block::Solid, hull(inner, moved(body, move)), [&](const Rect& wall) {
        if (!wall[crosswise(axis)].overlaps(inner[crosswise(axis)])) return;
        if (wall[axis].begin >= inner[axis].end) to = std::min(to, wall[axis].begin - half);
        if (wall[axis].end <= inner[axis].begin) to = std::max(to, wall[axis].end + half);
    });
    return to;
}

Box Terrain::cellsTouching(const Rect& area) const {
    if (!m_tiles.grid) return {};
    const auto along = [](Interval span, double corner, double cell, int count) {
        const auto index = [&](double place, int more) {
            return static_cast<int>(std::clamp<double>(std::floor((place - corner) / cell) + more, 0, count));
        };
        return Span{index(span.begin - contact, 0), index(span.end + contact, 1)};
    };
    return {along(area.x, m_tiles.corner.x, m_tiles.cell.x, m_tiles.grid->size.width),
            along(area.y, m_tiles.corner.y, m_tiles.cell.y, m_tiles.grid->size.height)};
}

Rect Terrain::boxOf(int column, int row) const {
    Rect box = rectAt(m_tiles.corner + toVec2({column, row}) * m_tiles.cell, m_tiles.cell);
    if (blockAt(column, row) != Block::Ladder) return box;
    while (row > 0 && blockAt(column, row - 1) == Block::Ladder) --row;
    box.y.begin = m_tiles.corner.y + row * m_tiles.cell.y;
    return box;
}

}  // namespace duskhorn
