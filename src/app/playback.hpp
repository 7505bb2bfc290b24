// Runs the simulation at its own steady rate, whatever the rate of the frames that show it.
#pragma once

#include <chrono>
#include <functional>

#include "sim/moment.hpp"

namespace duskhorn {

class Playback {
public:
    /// After a stall, this much is caught up and the rest is let go, so the hero is not flung ahead.
    static constexpr std::chrono::milliseconds mostCaughtUp{200};

    explicit Playback(const Action& action)
        : m_action(&action), m_before(startWorld(action)), m_world(m_before) {}

    /// Runs the ticks that fall due in `elapsed`, asking for each one's input.
    void advance(std::chrono::nanoseconds elapsed, const std::function<Input()>& nextInput);

    /// Between the last two ticks, by as much as has passed of the next.
    Moment moment() const;

    const World& world() const { return m_world; }

private:
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticksPerSecond>>;

    const Action* m_action;
    World m_before;
    World m_world;
    std::common_type_t<Ticks, std::chrono::nanoseconds> m_owed{0};  ///< Exact in both units.
};

}  // namespace duskhorn
