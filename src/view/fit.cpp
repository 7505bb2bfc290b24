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

Size openingSize(Size view, Size desktop) {
    constexpr int titleBar = 48;
    return fitView(view, {desktop.width, desktop.height - titleBar}, Pixels::Retro).size;
}

}  // namespace duskhorn
