// The hero's health as a heart monitor's trace, which beats faster as health falls.
#pragma once

#include <array>

#include "ui/pen.hpp"

namespace duskhorn {

class Heartbeat {
public:
    /// `share` is the part of the hero's health that is left. True on the tick when the heart beats.
    bool tick(double share);

    void draw(Pen& pen, Vec2 topLeft, int health) const;

    static constexpr double beatsPerMinute(double share) { return share > 0 ? 180 - 120 * share : 0; }

private:
    std::array<double, 96> m_trace{};  ///< One height from −1 to 1 for each tick, oldest first.
    double m_phase = 0;
    std::size_t m_sinceBeat = 0;
    double m_share = 1;
};

}  // namespace duskhorn
