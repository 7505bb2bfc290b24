// The only soft pictures: halos, fog, a shaft of light and a spore. Their alpha comes in a few bands.
#include "caverns/setting.hpp"
#include "caverns/subjects.hpp"
#include "kit/random.hpp"

namespace art::caverns {
namespace {

/// `density` runs from 0 to 1, and is snapped to `bands` steps of opacity up to `most`.
template <class Density>
Canvas veil(Area area, Colour colour, int bands, double most, Density density) {
    Canvas canvas(area);
    for (const auto [x, y] : area) {
        const double band = std::round(density(centreOf(x, y)) * bands + interlace(y, 1));
        canvas.set(x, y, withOpacity(colour, most * band / bands));
    }
    return canvas;
}

Canvas halos() {
    std::vector<Canvas> tiles;
    for (const double radius : {44, 80}) {
        const auto falloff = [&](Vec p) { return std::pow(saturate(1 - length(p) / radius), 1.4); };
        for (const Colour colour : {limeGlow(4), roseGlow(4), cyanGlow(4), irisGlow(4), rgb(0xd8945c)})
            tiles.push_back(veil({-80, -80, 80, 80}, colour, 8, 0.6, falloff));
    }
    return sheetOf(tiles, 5);
}

Canvas fog() {
    constexpr Noise noise{81};
    return cropped(veil({-260, -30, 260, 30}, airRamp(6), 4, 0.3, [&](Vec p) {
        const double body = 1 - length({p.x / 240, (p.y + 7 * noise(p.x, 0, {110})) / 20});
        return saturate(body * 1.2 +
                        0.5 * noise.fractal(p.x, p.y, {70, 6, 1}, 2) * smoothstep(-0.1, 0.3, body));
    }));
}

Canvas shaft() {
    constexpr Noise noise{82};
    return cropped(veil({-40, 0, 300, 640}, rgb(0xa8e0c0), 6, 0.3, [&](Vec p) {
        const double across = (p.x - p.y * 0.36) / (20 + p.y * 0.06);
        return smoothstep(1, 0.2, std::abs(across)) * (0.75 + 0.3 * noise(across * 30, 0, {8})) *
               smoothstep(640, 380, p.y);
    }));
}

Canvas spore() {
    return veil({-2, -2, 3, 3}, airRamp(7), 4, 1,
                [](Vec p) { return saturate(1 - length(p - centreOf(0, 0)) / 1.6); });
}

}  // namespace

Pictures paintHaze() {
    return {{"caverns/halos", halos()},
            {"caverns/fog", fog()},
            {"caverns/shaft", shaft()},
            {"caverns/spore", cropped(spore())}};
}

}  // namespace art::caverns
