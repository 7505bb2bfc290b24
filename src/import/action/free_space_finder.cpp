#include "import/action/free_space_finder.hpp"

#include <cmath>
#include <limits>

#include "view/camera.hpp"

namespace duskhorn::import {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// How far up or down a body may be moved, in px. Without a bound, each would search its whole column.
constexpr double maxMove = 1'024;

/// 0, 1, -1, 2, -2 and so on.
int outward(int step) { return step % 2 == 0 ? -step / 2 : (step + 1) / 2; }

}  // namespace

FreeSpaceFinder::FreeSpaceFinder(const std::vector<Rect>& solids, double width, double floor)
    : m_solids(solids), m_width(width), m_floor(floor), m_top(floor) {
    for (const Rect& box : solids) m_top = std::min(m_top, box.y.begin);
}

std::vector<Interval> FreeSpaceFinder::gapsAt(double x, Interval band, Vec2 body) const {
    const Interval column{x - body.x / 2, x + body.x / 2};
    std::vector<Interval> blocked{{std::min(m_floor, band.end), infinity}};
    m_solids.forEach({column, band}, [&](const Rect& box, std::size_t) {
        if (box.x.overlaps(column)) blocked.push_back(box.y);
    });
    std::ranges::sort(blocked, {}, &Interval::begin);

    std::vector<Interval> gaps;
    double ceiling = band.begin;
    for (const Interval solid : blocked) {
        if (solid.begin - ceiling >= body.y) gaps.push_back({ceiling, solid.begin});
        ceiling = std::max(ceiling, solid.end);
    }
    return gaps;
}

std::optional<Vec2> FreeSpaceFinder::nearestFree(Vec2 feet, Vec2 body, double reach) const {
    constexpr int tries = 9;  // To a body's width on either side.
    const Interval band{feet.y - body.y - reach, feet.y + reach};
    std::optional<Vec2> best;
    std::pair least{true, infinity};
    for (int step = 0; step < tries && least.second > 0; ++step) {
        const double x = keepInside(feet.x + outward(step) * body.x / 4, body.x, m_width);
        for (const Interval gap : gapsAt(x, band, body)) {
            const double y = std::min(std::max(feet.y, gap.begin + body.y), gap.end);
            const bool isOnTheRoof = y <= 0 && y != feet.y;
            if (const std::pair cost{isOnTheRoof, std::hypot(x - feet.x, y - feet.y)}; cost < least) {
                least = cost;
                best = Vec2{x, y};
            }
        }
    }
    return best;
}

Vec2 FreeSpaceFinder::fit(Vec2 feet, Vec2 body) const {
    feet = clampToLevel({keepInside(feet.x, body.x, m_width), feet.y});
    // Most have room where they are, and that is quick to see.
    if (!gapsAt(feet.x, {feet.y - body.y, feet.y}, body).empty()) return feet;
    return nearestFree(feet, body, maxMove).value_or(Vec2{feet.x, m_top});
}

Vec2 FreeSpaceFinder::findGround(double x, Vec2 body) const {
    constexpr int tries = 256;
    const double stride = std::max(std::ceil(body.x / 2), std::floor(m_width / tries));
    for (int step = 0; step < 2 * tries; ++step) {
        const double at = x + outward(step) * stride;
        if (at != keepInside(at, body.x, m_width)) continue;
        std::vector<Interval> gaps = gapsAt(at, {-infinity, infinity}, body);
        std::erase_if(gaps, [&](Interval gap) {
            return gap.end >= m_floor || gap.end < std::min(body.y, m_floor / 2);
        });
        if (gaps.empty()) continue;
        return {at, std::ranges::max(gaps, {}, [](Interval gap) {
                        return gap.end - std::max(gap.begin, 0.0);
                    }).end};
    }
    return fit({x, m_floor}, body);
}

}  // namespace duskhorn::import
