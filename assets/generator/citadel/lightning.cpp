// Forked bolts, each under the glow of the cloud that it leaves. They are for layers that add and pulse.
#include "citadel/setting.hpp"
#include "citadel/subjects.hpp"

namespace art::citadel {
namespace {

constexpr Ramp flash{0x000000, 0x0a1a14, 0x163428, 0x28543e, 0x44805e, 0x78c098, 0xc0f8d4, 0xf8fff8};
constexpr Area extent{-190, 0, 190, 250};

struct Fork {
    Vec at;
    double degrees;
    double reach;
    double power;
};

/// Raises the tones round a point of the channel: a white core, and a bloom that falls off.
void burn(Grid<double>& tones, Vec at, double power) {
    for (const auto [x, y] : areaAround(at, Vec{12, 12} * power)) {
        const double away = length(centreOf(x, y) - at);
        const double tone = away < 0.45 + power * 0.8
                                ? 4.6 + power * 3
                                : (1.6 + power * 3) * std::exp(-away / (0.6 + 4 * power));
        tones.set(x, y, std::max(tones.at(x, y), tone));
    }
}

/// The channel zigzags about its heading, and throws off weaker forks.
void strike(Grid<double>& tones, Random& random, double degrees) {
    std::vector<Fork> forks{{{0, 56}, degrees, 230, 1}};
    while (!forks.empty()) {
        Fork fork = forks.back();
        forks.pop_back();
        for (double gone = 0; gone < fork.reach;) {
            const double run = random(3, 13);
            const Vec way = heading(fork.degrees + random(-58, 58));
            const double power = fork.power * (1 - 0.55 * gone / fork.reach);
            for (double along = 0; along < run; ++along) burn(tones, fork.at + way * along, power);
            fork.at = fork.at + way * run;
            gone += run;
            if (!random.chance(0.36 * power)) continue;
            const double side = alternate(countOf(forks));
            forks.push_back({fork.at, fork.degrees + side * random(26, 58),
                             (fork.reach - gone) * random(0.3, 0.6), power * 0.5});
        }
    }
}

Canvas paintFlash(int seed, double degrees) {
    const Noise noise{seed};
    Grid<double> tones(extent);
    for (const auto [x, y] : extent) {
        const double near =
            1 - length({x / 150.0, (y - 54) / 44.0}) + 0.24 * noise.fractal(x, y, {40, 11}, 3);
        tones.set(x, y, 5.6 * std::pow(saturate(near), 1.6));
    }
    Random random(seed);
    strike(tones, random, degrees);
    Canvas canvas(extent);
    for (const auto [x, y] : extent)
        if (tones.at(x, y) > 0.5) canvas.set(x, y, flash(tones.at(x, y)));
    return cropped(canvas);
}

}  // namespace

Pictures paintLightning() {
    return {{"citadel/bolt_1", paintFlash(91, 98)},
            {"citadel/bolt_2", paintFlash(92, 78)},
            {"citadel/bolt_3", paintFlash(93, 108)}};
}

}  // namespace art::citadel
