// Runs the simulation at its own steady rate, whatever the rate of the frames that show it.
#pragma once

#include <chrono>
#include <functional>

#include "sim/actor.hpp"

namespace duskhorn {

class FixedTimestep {
public:
    /// After a stall, this much is caught up and the rest is let go, so the hero is not flung ahead.
    static constexpr std::chrono::milliseconds mostCaughtUp{200};

    /// Calls `tick` for each one that falls due in `elapsed`.
    void advance(std::chrono::nanoseconds elapsed, const std::function<void()>& tick) {
        m_owed += std::min<std::chrono::nanoseconds>(elapsed, mostCaughtUp);
        for (; m_owed >= Ticks{1}; m_owed -= Ticks{1}) tick();
    }

    /// How much has passed of the next tick, from 0 to 1.
    double share() const { return std::chrono::duration<double, Ticks::period>(m_owed).count(); }

private:
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticksPerSecond>>;

    std::common_type_t<Ticks, std::chrono::nanoseconds> m_owed{0};  ///< Exact in both units.
};

}  // namespace duskhorn
