#include "plains/moon.hpp"

#include "kit/heavens.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using plains::Moon;

constexpr Ramp moonRamp{0x7864a2, 0x846eaa, 0x9c86b6, 0xbba2c6, 0xd4bcd0, 0xe9d5d8, 0xf8ebe0, 0xfffaee};
constexpr Noise noise{14, 1024};
const Vec toLight = unit({-0.78, -0.1, 0.58});

double groundTone(Vec normal) {
    const Vec map = mapOf(normal, 150);
    const Vec warped = map + Vec{noise(map.x, map.y, {17, 17, 3}), noise(map.x, map.y, {17, 17, 4})} * 9;
    const double sea = noise.fractal(warped.x, warped.y, {52, 44}, 5) + 0.1 * noise(map.x, map.y, {5, 5, 6});
    const double day = dot(normal, toLight) + 0.07 * noise.fractal(map.x, map.y, {9, 11, 7}, 2);
    return 0.7 + 5.4 * smoothstep(-0.3, 0.62, day) - (sea > -0.02 ? 1 : 0) - (sea > 0.2 ? 0.9 : 0);
}

Colour discColour(const Moon& moon, Point at, Vec p, const std::vector<Crater>& craters) {
    const Vec normal = onSphere(p);
    double tone = groundTone(normal);
    for (const Crater& crater : craters)
        tone += craterTone(crater, normal, toLight, 0.12 * noise(at.x, at.y, {4, 4, 8}));
    if (length(p) > 0.982) tone += p.x < 0.3 ? 1 : 0.6;

    // The fade keeps step with the sky's interlaced bars. The night side goes first, as air outshines it.
    const int bar = at.y / 4 + (at.y % 4 == 2 ? 1 : 0);
    const double sunk = smoothstep(106, 200, bar * 4);
    const double shade = saturate(1 - std::round(tone) / 6);
    const Colour colour = mix(moon.ramp(tone), rgb(0xf0c8dc), smoothstep(100, 170, bar * 4) * shade * 0.85);
    return withOpacity(colour, 1 - sunk * mix(0.55, 0.95, shade));
}

/// Rings interlaced by rows, which hold still when the moon moves sideways; a chequer would flicker.
Colour haloAt(const Moon& moon, Point at, Vec p) {
    const double lit = 0.55 - 0.45 * unit(p).x;
    const double glow = std::exp((1 - length(p)) * moon.radius / 11) * lit * 4.4;
    return withOpacity(moon.halo, 0.055 * std::floor(glow + 0.25 + 0.15 * alternate(at.y)));
}

}  // namespace

Canvas plains::paintMoonAndHalo(const Moon& moon) {
    Canvas canvas(areaAround(moon.centre, {moon.radius + 30, moon.centre.y}));
    const std::vector<Crater> craters = scatterCraters(9, 60, 1);
    for (const Point at : canvas.area()) {
        const Vec p = (centreOf(at.x, at.y) - moon.centre) * (1 / moon.radius);
        canvas.set(at.x, at.y, length(p) < 1 ? discColour(moon, at, p, craters) : haloAt(moon, at, p));
    }
    return cropped(canvas);
}

Pictures paintMoon() {
    return {{"plains/moon", plains::paintMoonAndHalo({{424, 106}, 86, moonRamp, rgb(0xe9c5d8)})}};
}

}  // namespace art
