#include "plains/mountain.hpp"

#include "kit/weather.hpp"
#include "plains/setting.hpp"

namespace art::plains {
namespace {

/// Just under the water, so that no foot shows.
constexpr double footY = shoreY + 2;

double rockTone(const Relief& rock, int x, int y, double sunlight) {
    const Vec normal = rock.normal(x, y);
    const double sun = rock.shadowed(x, y, toSun, 26, 14) ? 0 : dot(normal, toSun);
    if (sun > 0.2 && !rock.solid(x - 1, y)) return 3 + sunlight * 3.9;

    const double shaded = 1.5 - normal.y * 1.1 + std::abs(normal.x) * 0.7 - 2 * rock.cavity(x, y, 2);
    const double lit = 3 + sunlight * (0.8 + 2.9 * smoothstep(0.48, 1, sun));
    double tone = (sun > 0.45 ? lit : shaded) + rock.at(x, y).tone;
    if (tone < 3) tone -= 0.9 * smoothstep(185, 140, y);  // Deeper where the sky behind is violet too.
    const bool skyline = !rock.solid(x, y - 1) && !rock.solid(x - 2, y - 1);
    return skyline ? std::max(tone, 3 + sunlight * 2.4) : tone;
}

}  // namespace

void sculptFang(Relief& rock, Random& random, const Peak& peak) {
    const auto knot = [&](double rise, double girth) {
        return Knot{peak.x + peak.lean * rise * (rise * 1.7 - 0.7), mix(footY, peak.top, rise),
                    std::max(0.6, peak.width * girth), peak.z};
    };
    const Path profile{knot(1, 0),
                       knot(0.91, random(0.07, 0.12)),
                       knot(0.72, random(0.2, 0.27)),
                       knot(0.48, random(0.25, 0.31)),
                       knot(0.22, random(0.42, 0.52)),
                       knot(0, 1)};
    sculptSpire(rock, profile, random.seed());
}

void sculptButte(Relief& rock, Random& random, const Peak& peak) {
    const double height = footY - peak.top;
    const auto knot = [&](double down, double radius) {
        return Knot{peak.x, peak.top + down, radius, peak.z};
    };
    const Path profile{knot(0, peak.width * 0.55),
                       knot(2, peak.width * 0.88),
                       knot(height * 0.14, peak.width),
                       knot(height * random(0.36, 0.5), peak.width * 1.1 + 1),
                       knot(height * 0.7, peak.width + height * 0.25),
                       knot(height, peak.width + height * 0.75)};
    sculptSpire(rock, profile, random.seed());
}

Canvas lightMountains(const Relief& rock, const MountainLight& light) {
    Canvas canvas(rock.area());
    const Noise noise{3, rock.area().width()};
    for (const auto [x, y] : rock.area()) {
        if (!rock.solid(x, y)) continue;
        const double sunlight =
            smoothstep(light.duskLine + 10, light.duskLine - 75, y + 10 * noise(x, y, {30, 14}));
        canvas.set(x, y, light.ramp(rockTone(rock, x, y, sunlight)));
    }
    canvas.removeOrphans();
    weather::addMist(canvas, {light.mist, light.mistTop, light.mistFull});
    return canvas;
}

}  // namespace art::plains
