#include "court/stonework.hpp"

#include "court/growth.hpp"
#include "court/setting.hpp"

namespace art::court {

void layRuin(Relief& stone, Random& random, const Path& skyline, double course, double tone) {
    const Path curve = sampled(skyline, 2);
    for (double y = stone.area().bottom - course; y > stone.area().top; y -= course) {
        const auto above = [y](Knot knot) { return knot.y <= y; };
        for (auto from = std::ranges::find_if(curve, above); from != curve.end();) {
            const auto to = std::find_if_not(from, curve.end(), above);
            const Area row{floorInt(from->x + random(-3, 3)), floorInt(y),
                           floorInt((to - 1)->x + random(-3, 3)), floorInt(y + course)};
            if (row.width() > course) building::layCourses(stone, random, row, 0, course, tone);
            for (const auto [x, joint] : Area{row.left + 3, row.bottom, row.right - 3, row.bottom + 2})
                stone.put(x, joint, {-1, -3});
            from = std::find_if(to, curve.end(), above);
        }
    }
}

void sculptSlab(Relief& stone, Random& random, const Block& block, int depth) {
    const Noise chips{random.seed()};
    const Point corner{roundInt(block.corner.x), roundInt(block.corner.y)};
    for (const auto [x, y] :
         Area{corner.x + 1, corner.y - depth, corner.x + roundInt(block.size.x) - 1, corner.y + 2})
        if (y >= corner.y - depth + 1.4 * block.wear * chips(x, 0, {5}))
            stone.put(x, y,
                      {block.corner.z + 1 + (y - corner.y) * 0.5, block.tone + 0.5 * chips(x, y, {5, 2})});
    sculptBlock(stone, random, block);
}

void sculptPillar(Relief& stone, Random& random, const Column& column) {
    Relief shaft(areaAround({column.x, column.foot}, {column.radius + 12, column.foot - column.top}));
    sculptColumn(shaft, random, {column.x, column.top + 6, column.foot, column.radius});
    for (const auto [x, y] : shaft.area()) stone.put(x, y, {shaft.at(x, y).z, shaft.at(x, y).tone + 0.6});
    const double half = column.radius + 7;
    sculptBlock(stone, random, {{column.x - half, column.top, column.radius * 0.7}, {half * 2, 7}, 0.6, 0.5});
}

void sculptStump(Relief& stone, Random& random, const Column& column) {
    Relief shaft(areaAround({column.x, column.foot}, {column.radius + 12, column.foot - column.top + 30}));
    sculptColumn(shaft, random, {column.x, column.top - 22, column.foot, column.radius});
    const Noise noise{random.seed()};
    const double slope = random(-0.2, 0.55);
    for (const auto [x, y] : shaft.area()) {
        if (!shaft.solid(x, y)) continue;
        const double u = (x + 0.5 - column.x) / column.radius;
        const double middle = column.top + u * column.radius * slope + 2.2 * noise(x, 0, {4});
        const double face = column.radius * 0.34 * std::sqrt(saturate(1 - u * u));
        if (y > middle + face)
            stone.put(x, y, shaft.at(x, y));
        else if (y > middle - face)
            stone.put(x, y, {column.radius * 0.6 + (y - middle) * 0.6, 0.3 + noise(x, y, {3, 2})});
    }
}

Canvas lightSandstone(const Relief& stone) {
    Canvas canvas = building::lightBuilding(stone, {sandstone});
    addMoss(canvas, stone.area().bottom, 0.58);
    return canvas;
}

}  // namespace art::court
