#include "import/room.hpp"

#include <cmath>
#include <limits>

namespace duskhorn::import {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

double leftOf(const Rect& box) { return box.x.begin; }

/// 0, 1, -1, 2, -2 and so on.
int outward(int step) { return step % 2 == 0 ? -step / 2 : (step + 1) / 2; }

}  // namespace

Room::Room(const std::vector<Rect>& solids, double width, double floor) : m_width(width), m_floor(floor) {
    for (const Rect& box : solids)
        m_byMostWidth[std::exp2(std::ceil(std::log2(box.x.length())))].push_back(box);
    for (auto& entry : m_byMostWidth) std::ranges::sort(entry.second, {}, leftOf);
}

std::vector<Interval> Room::gapsAt(double x, Vec2 body) const {
    const Interval column{x - body.x / 2, x + body.x / 2};
    std::vector<Interval> blocked{{m_floor, endless}};
    for (const auto& [mostWidth, boxes] : m_byMostWidth)
        for (auto box = std::ranges::lower_bound(boxes, column.begin - mostWidth, {}, leftOf);
             box != boxes.end() && box->x.begin < column.end; ++box)
            if (box->x.overlaps(column)) blocked.push_back(box->y);
    std::ranges::sort(blocked, {}, &Interval::begin);

    std::vector<Interval> gaps;
    double ceiling = -endless;
    for (const Interval solid : blocked) {
        if (solid.begin - ceiling >= body.y) gaps.push_back({ceiling, solid.begin});
        ceiling = std::max(ceiling, solid.end);
    }
    return gaps;
}

Vec2 Room::fit(Vec2 feet, Vec2 body) const {
    constexpr int tries = 9;  // To a body's width on either side.
    feet = hold(feet);
    Vec2 best = feet;
    std::pair least{true, endless};
    for (int step = 0; step < tries && least.second > 0; ++step) {
        const double x = std::clamp(feet.x + outward(step) * body.x / 4, 0.0, m_width);
        for (const Interval gap : gapsAt(x, body)) {
            const double y = std::min(std::max(feet.y, gap.begin + body.y), gap.end);
            const bool isOnTheRoof = y <= 0 && y != feet.y;
            if (const std::pair cost{isOnTheRoof, std::hypot(x - feet.x, y - feet.y)}; cost < least) {
                least = cost;
                best = {x, y};
            }
        }
    }
    return best;
}

Vec2 Room::findFooting(double x, Vec2 body) const {
    constexpr int tries = 256;
    const double stride = std::max(std::ceil(body.x / 2), std::floor(m_width / tries));
    for (int step = 0; step < 2 * tries; ++step) {
        const double at = x + outward(step) * stride;
        if (at < 0 || at > m_width) continue;
        std::vector<Interval> gaps = gapsAt(at, body);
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
