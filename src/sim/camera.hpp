// The game's camera: it follows the hero, lags behind him, stays inside the level, and shakes.
#pragma once

#include "sim/actor.hpp"

namespace duskhorn {

/// It keeps only its offset from the hero, so it can never trail the position at which he is drawn.
class Camera {
public:
    /// One tick of following, after the hero's feet have moved by `moved`.
    void follow(Vec2 moved, const Playfield& playfield);

    /// The point of the world in the middle of the screen.
    Vec2 center(const Actor& hero, const Playfield& playfield) const;

    /// Shakes for at least this many ticks.
    void shake(int ticks) { m_shakeTicks = std::max(m_shakeTicks, ticks); }
    void calmDown() { m_shakeTicks = std::max(0, m_shakeTicks - 1); }
    void stopShaking() { m_shakeTicks = 0; }

    /// How far the finished picture is moved on this tick, in view pixels. No view's centre moves.
    Vec2 shakeOffset(std::int64_t tick) const;

    /// `share` runs from 0, at `before`, to 1, at the tick after it.
    static Camera between(const Camera& before, Camera after, double share);

    friend bool operator==(const Camera&, const Camera&) = default;

private:
    Vec2 m_lag;  ///< From the middle of the hero to the camera.
    int m_shakeTicks = 0;
};

}  // namespace duskhorn
