// Deep space: a nebula that wraps both ways, to be cut into tiles, and the frames of the tiles that twinkle.
#include "kit/random.hpp"
#include "planets/subjects.hpp"

namespace art {
namespace {

constexpr int cell = 128;
constexpr Area space{0, 0, 6 * cell, 4 * cell};
constexpr Noise noise{31, space.width()};
constexpr Ramp roseRamp{0x0c0c26, 0x161438, 0x251c4e, 0x3a2662, 0x563074, 0x7a3e82, 0xa45488, 0xd47a90};
constexpr Ramp blueRamp{0x0c0c26, 0x121438, 0x1a1e4e, 0x242a66, 0x30387c, 0x404a94, 0x5864ac, 0x8088c8};
constexpr Ramp tealRamp{0x0c0c26, 0x0f1636, 0x132448, 0x17365a, 0x1c4c6c, 0x26667e, 0x3a8690, 0x64aca4};
constexpr Ramp starRamp{0xa8b4ff, 0xe6e4ff, 0xb8f4ec, 0xe6e4ff, 0xffd8b8};

/// Each lies well inside a tile: 2, 4, 7, 11 and 15.
constexpr std::array<Point, 5> twinklers{{{170, 38}, {470, 30}, {44, 150}, {590, 170}, {340, 270}}};

/// How near a place is to the middle of a river of gas, from 0 to 1.
double river(double y, double middle, double breadth) {
    const double out = (y - middle) / breadth;
    return std::exp(-out * out);
}

/// Nothing at the top and bottom rows, which is how the picture wraps in y.
double fade(double y) { return smoothstep(-10, 70, y) * smoothstep(space.bottom, space.bottom - 120, y); }

Vec swirled(Vec p) {
    const Vec eddy{noise.fractal(p.x, p.y, {96, 70, 1}, 3), noise.fractal(p.x, p.y, {96, 70, 2}, 3)};
    return p + eddy * 34 + Vec{0, 62 * wave(p.x / space.width() + 0.06)};
}

double gasAt(Vec p) {
    const Vec q = swirled(p);
    const double billow = noise.fractal(q.x, q.y, {110, 56, 3}, 5);
    return fade(p.y) * (0.1 + river(q.y, 225, 125) * (0.66 + 0.42 * billow) + 0.1 * billow);
}

/// Above 0 inside the dark clouds in front of the gas. Creased noise gives them round heads.
double dustAt(Vec p) {
    const Vec q = mix(p, swirled(p), 0.7);
    double heads = 0;
    for (const double size : {48.0, 24.0, 12.0})
        heads += size / 190 * std::abs(noise(q.x, q.y, {size, size * 0.6, floorInt(size)}));
    return river(q.y, 268, 50) * 0.5 + 0.5 * noise.fractal(q.x, q.y, {128, 44, 5}, 3) + heads - 0.56;
}

Colour nebulaAt(int x, int y) {
    const Vec p = centreOf(x, y);
    const double gas = gasAt(p);
    const double dust = dustAt(p);
    double tone = 6.5 * gas + 9 * (gas - gasAt(p + Vec{-3, -4}));
    if (dust > 0) {
        const bool rim = dustAt(p + Vec{-1, -2}) < 0;
        const double slope = dust - dustAt(p + Vec{-3, -5});
        tone *= rim ? 1.25 : 0.4 + 0.34 * smoothstep(0.2, 0, dust) + 0.9 * slope;
    }

    // Half steps, so that the gas is softer than anything solid in front of it.
    const double level = std::round(tone * 2 + 0.07 * alternate(y)) / 2;
    const auto shade = [&](const Ramp& ramp) {
        return mix(ramp(std::floor(level)), ramp(std::ceil(level)), 0.5);
    };
    const Vec q = swirled(p);
    const double teal = -0.3 + 0.95 * wave(q.x / space.width() + 0.3) + (q.y - 250) / 170;
    // By way of blue, since rose and teal mix to grey.
    const double hue = std::clamp(std::round(teal * 4 + 0.08 * alternate(y)) / 3, -1.0, 1.0);
    return mix(shade(blueRamp), shade(hue < 0 ? roseRamp : tealRamp), std::abs(hue));
}

/// Opaque: the light is mixed into the gas behind it.
void shine(Canvas& canvas, Point at, Colour light, double glow, int rays) {
    const auto lighten = [&](int right, int down, double share) {
        const Point p{at.x + right, wrap(at.y + down, space.height())};
        canvas.set(p.x, p.y, mix(canvas.at(p.x, p.y), light, share * glow));
    };
    lighten(0, 0, 1);
    for (const Point side : sides) {
        for (int i = 1; i <= rays; ++i) lighten(side.x * i, side.y * i, 1 - i / (rays + 0.7));
        if (rays > 2) lighten(side.x - side.y, side.x + side.y, 0.07 * rays);
    }
}

void scatterStars(Canvas& canvas) {
    Random random(17);
    for (int i = 0; i < 3800; ++i) {
        const Point at{random.below(space.width()), random.below(space.height())};
        const Vec p = centreOf(at.x, at.y);
        const double crowding = 0.35 + 0.6 * noise.fractal(p.x, p.y, {80, 60, 9}, 2);
        if (!random.chance(crowding) || dustAt(p) > 0) continue;
        const double size = std::pow(random(), 4);
        shine(canvas, at, starRamp(random(0, 4)), mix(0.2, 1, size), floorInt(size * size * 2.3));
    }
}

}  // namespace

Pictures paintNebula() {
    Canvas canvas(space);
    for (const auto [x, y] : space) canvas.set(x, y, nebulaAt(x, y));
    canvas.removeOrphans();
    scatterStars(canvas);

    std::vector<Canvas> frames;
    for (const Point star : twinklers) {
        const Point corner{star.x / cell * cell, star.y / cell * cell};
        for (const int rays : {3, 6}) {
            frames.push_back(partOf(canvas, {corner.x, corner.y, corner.x + cell, corner.y + cell}));
            shine(frames.back(), star, starRamp(1), 1, rays);
        }
        shine(canvas, star, starRamp(1), 1, 1);
    }
    return {{"planets/nebula", canvas}, {"planets/twinkles", sheetOf(frames, 2)}};
}

}  // namespace art
