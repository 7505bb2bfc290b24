#include "kit/canvas.hpp"

#include "kit/curve.hpp"

namespace art {
namespace {

Area paintedArea(const Canvas& canvas) {
    const Area all = canvas.area();
    Area box{all.right, all.bottom, all.left, all.top};
    for (const auto [x, y] : all)
        if (canvas.painted(x, y))
            box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1), y + 1};
    return box;
}

}  // namespace

void Canvas::line(Vec from, Vec to, Colour colour) {
    const double steps = std::ceil(std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1.0}));
    for (int i = 0; i <= steps; ++i) set(mix(from, to, i / steps), colour);
}

void Canvas::draw(const Canvas& source, Point offset) {
    for (const auto [x, y] : source.area())
        if (source.painted(x, y)) set(x + offset.x, y + offset.y, source.at(x, y));
}

void Canvas::removeOrphans() {
    for (const auto [x, y] : area()) {
        const std::array around{at(x - 1, y), at(x + 1, y), at(x, std::max(y - 1, area().top)),
                                at(x, std::min(y + 1, area().bottom - 1))};
        const auto share = [&](Colour colour) { return std::ranges::count(around, colour); };
        const Colour commonest = std::ranges::max(around, {}, share);
        if (share(at(x, y)) == 0 && share(commonest) >= 2) set(x, y, commonest);
    }
}

void Canvas::outline(Colour colour, Corners corners) {
    const Canvas inside = *this;
    for (const auto [x, y] : area()) {
        if (!inside.painted(x, y)) continue;
        for (const Point near : areaAround(centreOf(x, y), {1, 1})) {
            const bool wanted = corners == Corners::Square || near.x == x || near.y == y;
            if (wanted && !inside.painted(near.x, near.y)) set(near.x, near.y, colour);
        }
    }
}

Canvas partOf(const Canvas& canvas, Area area) {
    Canvas part(area);
    for (const auto [x, y] : area) part.set(x, y, canvas.at(x, y));
    return part;
}

Canvas croppedRows(const Canvas& canvas) {
    const Area box = paintedArea(canvas);
    return partOf(canvas, {canvas.area().left, box.top, canvas.area().right, box.bottom});
}

Canvas cropped(const Canvas& canvas) { return partOf(canvas, paintedArea(canvas)); }

Canvas croppedAboutCentre(const Canvas& canvas) {
    const Area box = paintedArea(canvas);
    const int half = std::max(-box.left, box.right);
    return partOf(canvas, {-half, box.top, half, box.bottom});
}

Canvas sheetOf(const std::vector<Canvas>& cells, int columns, int gutter) {
    const int width = cells.front().area().width() + 2 * gutter;
    const int height = cells.front().area().height() + 2 * gutter;
    const int rows = (countOf(cells) + columns - 1) / columns;
    Canvas sheet({0, 0, columns * width, rows * height});
    for (int i = 0; const Canvas& canvas : cells) {
        const Area cell = canvas.area();
        sheet.draw(canvas,
                   {i % columns * width + gutter - cell.left, i / columns * height + gutter - cell.top});
        ++i;
    }
    return sheet;
}

}  // namespace art
