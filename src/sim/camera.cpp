#include "sim/camera.hpp"

#include "view/camera.hpp"

namespace duskhorn {

void Camera::follow(Vec2 moved, const Playfield& playfield) {
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const double deadZone = playfield.camera.deadZone[axis];
        const double easing = playfield.camera.easing[axis];
        const double most = playfield.view[axis] / 3;  // However he falls, the hero stays on the screen.
        double lag = m_lag[axis] - moved[axis];
        const double beyond = lag - std::clamp(lag, -deadZone, deadZone);
        lag -= beyond * tickSeconds / (easing + tickSeconds);
        m_lag[axis] = deadZone == 0 && easing == 0 ? 0 : std::clamp(lag, -most, most);
    }
}

Vec2 Camera::center(const Actor& hero, const Playfield& playfield) const {
    const Vec2 middle = hero.feet() - Vec2{0, playfield.hero.height / 2};
    return clampCamera(middle + m_lag, playfield.view, playfield.world);
}

Vec2 Camera::shakeOffset(std::int64_t tick) const {
    constexpr auto directions = std::to_array<Vec2>({{1, 0}, {0, -1}, {-1, 1}, {0, 1}, {-1, 0}, {1, -1}});
    const int pixels = std::min(3, (m_shakeTicks + 3) / 4);  // It dies away by a pixel every four ticks.
    return directions[static_cast<std::size_t>(tick / 2) % directions.size()] * pixels;
}

Camera Camera::between(const Camera& before, Camera after, double share) {
    after.m_lag = before.m_lag + (after.m_lag - before.m_lag) * share;
    return after;
}

}  // namespace duskhorn
