#include "app/playback.hpp"

namespace duskhorn {

void Playback::advance(std::chrono::nanoseconds elapsed, const std::function<Input()>& nextInput) {
    m_owed += std::min<std::chrono::nanoseconds>(elapsed, mostCaughtUp);
    for (; m_owed >= Ticks{1}; m_owed -= Ticks{1}) {
        m_before = m_world;
        step(m_world, *m_action, nextInput());
    }
}

Moment Playback::moment() const {
    const std::chrono::duration<double, Ticks::period> share = m_owed;
    return momentBetween(m_before, m_world, share.count(), *m_action);
}

}  // namespace duskhorn
