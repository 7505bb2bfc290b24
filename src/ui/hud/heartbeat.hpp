// The hero's health as the trace of a heart, which quickens as it fails.
#pragma once

#include <array>

#include "ui/pen.hpp"

namespace duskhorn {

class Heartbeat {
public:
    /// One tick, with `share` of his health left. True on the tick when it beats.
    bool tick(double share);

    void draw(Pen& pen, Vec2 topLeft, int health) const;

    static constexpr double beatsPerMinute(double share) { return share > 0 ? 180 - 120 * share : 0; }

private:
    std::array<double, 96> m_trace{};  ///< A tick to a pixel, the latest last; from −1 to 1.
    double m_phase = 0;
    std::size_t m_sinceBeat = 0;
    double m_share = 1;
};

}  // namespace duskhorn
