#include "court/growth.hpp"

#include "court/setting.hpp"
#include "plains/meadow.hpp"
#include "plains/species.hpp"

namespace art::court {
namespace {

const plains::Skeleton cherry{
    {{{0, 0, 11}, {-4, -28, 8.5}, {5, -56, 7.5}, {12, -86, 6.5}, {2, -118, 5}, {6, -160, 2.5}},
     {{5, -60, 5.5}, {-20, -84, 4.5}, {-46, -94, 3.4}, {-62, -120, 1.8}},
     {{11, -82, 5}, {38, -98, 4}, {58, -104, 3}, {70, -128, 1.8}},
     {{3, -114, 3.6}, {-18, -132, 2.6}, {-28, -150, 1.5}}},
    {{{6, -162}, {48, 32}}, {{68, -128}, {38, 26}}, {{-60, -120}, {40, 27}}, {{-26, -146}, {28, 20}}}};

constexpr Ramp cherryBark{0x080a1c, 0x10142c, 0x1a1e3c, 0x282a4c, 0x3c3a5c, 0x585070, 0x84748c, 0xb8a8b0};
constexpr Ramp moonflower{0x5c74b8, 0xa0c0ec, 0xf0f8ff};
constexpr Ramp wisteria{0x241c54, 0x3c2c78, 0x5c44a0, 0x8464c4, 0xb090e0, 0xdcc4f4};

}  // namespace

void paintCypress(Canvas& canvas, Random& random, const Ramp& ramp, Vec foot, double height, double tone) {
    Foliage leaves(canvas, random, ramp);
    const double size = 1.2 + height * 0.02;
    for (double up = height; up > 0; up -= size) {
        const double t = up / height;
        const double half = height * 0.095 * std::sin(pi * mix(0.22, 1, t));
        for (double aside = half; aside >= -half; aside -= size * 1.2) {
            const Vec at = foot + Vec{aside + random(-0.4, 0.4) * size, random(-1, 1) * size - up};
            const double lit = tone - 1.5 * aside / (half + 1) + random(-0.4, 0.4);
            leaves.clump(at, Vec{mix(1, 0.4, t * t), 1.7} * size, lit);
        }
    }
}

void paintBush(Canvas& canvas, Random& random, Vec base, Vec radii, double tone, int flowers) {
    Foliage(canvas, random, leafRamp).canopy(base, radii, {7, 4.5}, tone);
    for (int i = 0; i < flowers; ++i) {
        const Vec p = heading(random(200, 330));
        const Vec at = base + Vec{p.x * radii.x, p.y * radii.y} * random(0.3, 1);
        plains::paintBloom(canvas, moonflower, at, random(4, 16));
    }
}

void paintBlossomTree(Canvas& canvas, Random& random, double footY, Vec scale) {
    plains::paintRoundTree(canvas, random, plains::placed(cherry, scale, footY), blossomRamp, cherryBark,
                           scale.y * 0.75);
}

void paintWisteria(Canvas& canvas, Random& random, Vec at, double spread) {
    for (int i = 0; i < spread * 0.7; ++i) {
        const double u = random(-1, 1);
        const Vec top = at + Vec{u * spread, random(0, 7)};
        const double drop = random(8, 34) * (1.1 - 0.6 * std::abs(u));
        const double tone = 1.6 + 2.4 * i / spread;
        for (double down = 0; down < drop; down += 2) {
            const Vec left = top + Vec{random(-1.4, 0.4), down};
            const Vec across{std::floor(3.4 * (1 - down / drop))};
            canvas.line(left + Vec{0, 1}, left + across + Vec{0, 1}, wisteria(tone - 0.3 + down / drop));
            canvas.line(left + across + Vec{1}, left + across + Vec{1, 1}, wisteria(tone - 1.6));
            canvas.line(left, left + across, wisteria(tone + 1.5 * down / drop));
        }
    }
    Foliage leaves(canvas, random, leafRamp);
    for (double aside = spread; aside > -spread; aside -= random(4, 9))
        leaves.clump(at + Vec{aside, random(-2, 4)}, {6, 4.5}, 3 + aside * -0.02);
}

void addMoss(Canvas& canvas, double footY, double dryness) {
    constexpr Noise noise{216};
    for (const auto [x, y] : canvas.area()) {
        const Colour stone = canvas.at(x, y);
        const double damp = 0.4 * smoothstep(footY - 26, footY, y) + (canvas.painted(x, y - 5) ? 0 : 0.36);
        if (stone.clear() ||
            noise.fractal(x, y, {26, 16}, 4) + 0.14 * noise(x, y, {2, 2, 5}) + damp < dryness)
            continue;
        canvas.set(x, y, leafRamp(0.6 + stone.g / 36.0));
    }
}

}  // namespace art::court
