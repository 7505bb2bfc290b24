#include "view/fit.hpp"

#include <cmath>

namespace duskhorn {

Fit fitView(Size view, Size window, Pixels pixels) {
    const Vec2 have = toVec2(view);
    const double room = std::min(window.width / have.x, window.height / have.y);
    const bool retro = pixels == Pixels::Retro;
    const double zoom = retro && room >= 1 ? std::floor(room) : room;

    const auto whole = [](double length) { return std::max(1, static_cast<int>(std::lround(length))); };
    const Size size{whole(have.x * zoom), whole(have.y * zoom)};
    return {.scale = retro ? 1 : whole(std::ceil(zoom)),
            .size = size,
            .margin = {(window.width - size.width) / 2, (window.height - size.height) / 2}};
}

std::optional<Vec2> pointInView(Vec2 pixel, Size view, const Fit& fit) {
    const Vec2 middle = pixel + Vec2{0.5, 0.5} - toVec2(fit.margin);
    if (rectAt({}, toVec2(fit.size)).nearestTo(middle) != middle) return std::nullopt;
    return middle * Vec2{1.0 * view.width / fit.size.width, 1.0 * view.height / fit.size.height};
}

Size openingSize(Size view, Size desktop) {
    constexpr int titleBar = 48;
    return fitView(view, {desktop.width, desktop.height - titleBar}, Pixels::Retro).size;
}

}  // namespace duskhorn
