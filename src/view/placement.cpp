#include "view/placement.hpp"

#include <cmath>

namespace duskhorn {

Vec2 toOutputPixels(Vec2 viewPixels, int scale) {
    // A true half can come out of the arithmetic a hair short. Without the allowance, a hero in the
    // middle of an odd-sized view would flicker between two pixels.
    constexpr double half = 0.5 + 1e-6;
    return {std::floor(viewPixels.x * scale + half), std::floor(viewPixels.y * scale + half)};
}

Placement place(const Motion& layer, const Viewpoint& at) {
    return {.center = snapToPixels(layerCenter(at.camera, layer.parallax), layer, at),
            .pixel = toOutputPixels(onScreen(layer, at), at.scale)};
}

Vec2 snapToPixels(Vec2 center, const Motion& layer, const Viewpoint& at) {
    const Vec2 exact = artTopLeft(layer, at) - center + at.view / 2;
    const Vec2 rounding = toOutputPixels(exact, at.scale) / at.scale - exact;
    const Vec2 nearby{std::fmod(center.x, farStep), std::fmod(center.y, farStep)};
    return nearby - rounding;
}

}  // namespace duskhorn
