#include "sim/space/terrain.hpp"

#include <cmath>

namespace duskhorn {
namespace {

/// Edges count, or a line could pass along the seam between two tiles.
bool touchesLine(const Rect& box, Vec2 from, Vec2 to) {
    Interval inside{0, 1};  // As shares of the way.
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const Interval offsets = box[axis] + -from[axis];
        const double way = to[axis] - from[axis];
        if (way == 0 && !offsets.touches({})) return false;
        if (way == 0) continue;
        inside = {std::max(inside.begin, std::min(offsets.begin / way, offsets.end / way)),
                  std::min(inside.end, std::max(offsets.begin / way, offsets.end / way))};
    }
    return inside.begin <= inside.end;
}

}  // namespace

bool Terrain::overlaps(Block block, const Rect& area) const {
    bool found = false;
    forEach(block, area, [&](const Rect& box) { found = found || box.overlaps(shrunk(area)); });
    return found;
}

std::optional<double> Terrain::sweep(const Rect& body, Axis axis, double distance, Footing footing) const {
    const Rect inner = shrunk(body);
    const bool onward = distance >= 0;
    const Interval ahead = onward ? Interval{inner[axis].end, body[axis].end + distance + contactEpsilon}
                                  : Interval{body[axis].begin + distance - contactEpsilon, inner[axis].begin};
    const Rect path = axis == Axis::X ? Rect{ahead, inner.y} : Rect{inner.x, ahead};
    std::optional<double> first;
    const auto meet = [&](const Rect& box) {
        const double edge = onward ? box[axis].begin : box[axis].end;
        if (!box[crosswise(axis)].overlaps(inner[crosswise(axis)]) || !ahead.touches({edge, edge})) return;
        if (!first || (onward ? edge < *first : edge > *first)) first = edge;
    };
    forEach(Block::Solid, path, meet);
    if (footing == Footing::Any && axis == Axis::Y && onward)
        for (const Block ledge : {Block::Platform, Block::Ladder}) forEach(ledge, path, meet);
    return first;
}

double Terrain::stopFor(const Rect& body, Axis axis, double to) const {
    const double distance = to - body.middle()[axis];
    const auto edge = sweep(body, axis, distance);
    if (!edge) return to;
    const double half = body[axis].length() / 2;
    return distance >= 0 ? std::min(to, *edge - half) : std::max(to, *edge + half);
}

bool Terrain::isClear(Vec2 from, Vec2 to, const std::array<Rect, 2>& bodies) const {
    bool isBlocked = false;
    forEach(Block::Solid, hull(rectAt(from, {}), rectAt(to, {})), [&](const Rect& box) {
        isBlocked =
            isBlocked || (touchesLine(box, from, to) && !box.overlaps(bodies[0]) && !box.overlaps(bodies[1]));
    });
    return !isBlocked;
}

IntRect Terrain::cellsTouching(const Rect& area) const {
    if (!m_tiles.grid) return {};
    const auto along = [](Interval span, double corner, double cell, int count) {
        const auto index = [&](double position, int more) {
            return static_cast<int>(
                std::clamp<double>(std::floor((position - corner) / cell) + more, 0, count));
        };
        return IntRange{index(span.begin - contactEpsilon, 0), index(span.end + contactEpsilon, 1)};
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
