#include "sim/terrain.hpp"

namespace duskhorn {

void Terrain::setBoxes(Block block, std::vector<Rect> boxes) {
    std::ranges::sort(boxes, {}, [](const Rect& box) { return box.x.begin; });
    double widest = 0;
    for (const Rect& box : boxes) widest = std::max(widest, box.x.length());
    m_boxes[static_cast<std::size_t>(block)] = {std::move(boxes), widest};
}

bool Terrain::overlaps(Block block, const Rect& area) const {
    bool found = false;
    forEach(block, area, [&](const Rect& box) { found = found || box.overlaps(shrunk(area)); });
    return found;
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
