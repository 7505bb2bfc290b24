#include "kit/rock.hpp"

namespace art {

void sculptSpire(Relief& rock, const Path& profile, int seed) {
    const Noise noise{seed};
    for (const Knot knot : sampled(profile, 0.3)) {
        const int y = floorInt(knot.y);
        const int bed = floorInt(y / 4.0 + noise(0, y, {9, 9, 9}));
        const auto roughness = [&](int side) {
            const double ledge = 0.7 * (hash(bed, side, seed) - 0.5);
            return std::min(knot.radius * 0.3, 3.0) * (noise.fractal(0, y, {9, 14, side + 1}, 2) + ledge);
        };
        const double left = knot.x - knot.radius + roughness(0);
        const double right = knot.x + knot.radius + roughness(1);
        const double ridge = 0.4 * noise.fractal(0, y, {9, 34, 3}, 3);  // Wanders between light and shade.
        for (int x = roundInt(left); x < right; ++x) {
            const double u = saturate((x + 0.5 - left) / (right - left)) * 2 - 1;
            const double prism = u < ridge ? (u + 1) / (ridge + 1) : (1 - u) / (1 - ridge);
            const double flute = std::abs(noise(u * 30 + 4 * noise(u * 30, y, {20, 16, 5}), y, {11, 70, 4}));
            rock.put(x, y,
                     {knot.z + knot.radius * (0.5 * prism + 0.35 * std::sqrt(1 - u * u) + 0.2 * flute)});
        }
    }
}

void sculptSpan(Relief& rock, const Path& curve, int seed) {
    const Noise noise{seed};
    for (const Knot knot : sampled(curve, 1)) {
        for (const auto [x, y] : areaAround(knot.centre(), Vec{1.4, 1.4} * knot.radius)) {
            const double d =
                length({x - knot.x, y - knot.y}) / (knot.radius + 1.7 * noise.fractal(x, y, {14, 4}, 2));
            if (d >= 0 && d < 1)
                rock.put(x, y, {knot.z + knot.radius * (0.55 * (1 - d) + 0.3 * std::sqrt(1 - d * d))});
        }
    }
}

void erode(Relief& rock, int seed, double scale) {
    const Noise noise{seed, rock.area().width()};
    for (const auto [x, y] : rock.area()) {
        if (!rock.solid(x, y)) continue;
        Surface surface = rock.at(x, y);
        surface.z += scale * noise.facets(x + 2 * noise(x, y, {9, 9, 1}), y + surface.z * 0.3,
                                          {8 * scale, 19 * scale}, {3.6, 4, 0.9});
        const double level = y + surface.z * 0.22 + 9 * noise(x, y, {110, 200, 2});
        const double exposed = smoothstep(-0.3, 0.3, noise(x, y, {34 * scale, 16 * scale, 4}));
        const double stratum = noise(0, level, {9, 2.2 * scale, 3}) * exposed;
        surface.z += scale * 0.8 * stratum;
        surface.tone += 0.55 * stratum;
        rock.set(x, y, surface);
    }
}

void sculptBlock(Relief& wall, Random& random, const Block& block) {
    constexpr double cornerRadius = 3;
    const Noise noise{random.seed(), wall.area().width()};
    const double tone = block.tone + random(-0.5, 0.5);
    const double tilt = block.wear * random(-0.04, 0.04);
    const Vec half = block.size * 0.5;
    const Vec centre = block.corner + half + Vec{0, 0, random(0, 2)};
    for (const auto [x, y] : areaAround(centre, half + Vec{0, 2})) {
        const Vec p = centreOf(x, y) - centre;
        const Vec beyond{std::max(0.0, std::abs(p.x) - half.x + cornerRadius),
                         std::max(0.0, std::abs(p.y + p.x * tilt) - half.y + cornerRadius)};
        const double inside = cornerRadius - length(beyond) + 0.9 * block.wear * noise(x, y, {6, 5}) - 0.2;
        if (inside < 0) continue;
        wall.put(x, y,
                 {centre.z + std::min(inside, 2.6) * 1.2 + noise.facets(x, y, {10, 6}, {3, 2.2}), tone});
    }
}

}  // namespace art
