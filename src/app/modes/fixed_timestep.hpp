// Runs the simulation at a fixed rate, whatever the frame rate.
#pragma once

#include <chrono>

#include "sim/actor.hpp"

namespace duskhorn {

class FixedTimestep {
public:
    /// After a stall, only this much time is caught up, so that the hero does not leap ahead.
    static constexpr std::chrono::milliseconds longestFrame{200};

    void add(std::chrono::nanoseconds elapsed) {
        m_owed += std::min<std::chrono::nanoseconds>(elapsed, longestFrame);
    }

    /// True once for each tick that is due. Ticks that are not taken stay due.
    bool takeTick() {
        if (m_owed < Ticks{1}) return false;
        m_owed -= Ticks{1};
        return true;
    }

    /// How much of the next tick has passed, from 0 to 1.
    double share() const {
        return std::min(1.0, std::chrono::duration<double, Ticks::period>(m_owed).count());
    }

private:
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticksPerSecond>>;

    std::common_type_t<Ticks, std::chrono::nanoseconds> m_owed{0};  ///< Exact in both units.
};

}  // namespace duskhorn
