#include "ui/hud/heartbeat.hpp"

#include "sim/actor.hpp"

namespace duskhorn {
namespace {

/// One beat, a tick at a time: the small wave before, the spike, and the slow wave after.
constexpr auto beat =
    std::to_array<double>({0.1, 0.15, 0, -0.2, 0.5, 1, 0.1, -0.75, -0.2, 0, 0, 0.12, 0.25, 0.28, 0.15});

}  // namespace

bool Heartbeat::tick(double share) {
    m_share = share;
    m_phase += beatsPerMinute(share) / 60 * tickSeconds;
    const bool beats = m_phase >= 1;
    if (beats) m_phase -= 1;
    m_sinceBeat = beats ? 0 : m_sinceBeat + 1;
    std::ranges::rotate(m_trace, m_trace.begin() + 1);
    m_trace.back() = m_sinceBeat < beat.size() ? beat[m_sinceBeat] : 0;
    return beats;
}

void Heartbeat::draw(Pen& pen, Vec2 topLeft, int health) const {
    constexpr double height = 26;
    constexpr double numberRoom = 24;
    constexpr Color strong{120, 240, 190};
    const Color color = m_share > 0.5 ? mix(ink::gold, strong, 2 * m_share - 1)
                                      : mix(ink::alarm, ink::gold, std::max(0.0, 4 * m_share - 1));
    const auto length = static_cast<double>(m_trace.size());
    const Rect panel = rectAt(topLeft, {length + numberRoom + 4, height});
    pen.box(panel, Pen::faded(ink::night, 0.7));
    pen.outline(corners(panel), Pen::faded(ink::dim, 0.6));

    const auto yOf = [&](std::size_t i) {
        return topLeft.y + std::round(height / 2 + 1 - m_trace[i] * (height / 2 - 2));
    };
    for (std::size_t i = 1; i < m_trace.size(); ++i) {
        const double x = topLeft.x + 2 + static_cast<double>(i);
        const Interval rows = hull(Interval{yOf(i - 1), yOf(i - 1) + 1}, {yOf(i), yOf(i) + 1});
        pen.box({{x, x + 1}, rows}, Pen::faded(color, 0.15 + static_cast<double>(i) / length));
    }
    pen.text(std::to_string(health), {panel.x.end - numberRoom / 2, topLeft.y + 5}, color, Align::Middle);
}

}  // namespace duskhorn
