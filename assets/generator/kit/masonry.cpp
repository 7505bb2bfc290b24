#include "kit/masonry.hpp"

namespace art {

void sculptTurned(Relief& stone, const Path& profile, int flutes, double tone) {
    for (const Knot knot : sampled(profile, 0.3)) {
        for (const auto [x, y] : areaAround(knot.centre(), {knot.radius, 0})) {
            const double u = (x + 0.5 - knot.x) / knot.radius;
            if (std::abs(u) >= 1) continue;
            const bool groove = flutes > 0 && std::cos(std::asin(u) * flutes * 2) < -0.45;
            stone.put(x, y, {knot.z + knot.radius * 0.7 * std::sqrt(1 - u * u), tone - (groove ? 1.1 : 0)});
        }
    }
}

double masonryTone(const Relief& stone, int x, int y) {
    constexpr Vec toSkyGlow{-0.6, -0.6, 0.5};
    if (stone.overhung(x, y, 3.5)) return -1;
    const Vec normal = stone.normal(x, y);
    const double shadow = stone.shadowed(x, y, toSkyGlow, 9, 30) ? 1.3 : 0;
    const double skyline = stone.solid(x, y - 1) || stone.solid(x, y - 4) ? 0 : 1.8;
    return 2.8 - normal.x * 2.1 - normal.y * 2.3 + stone.at(x, y).tone - shadow + skyline;
}

void paintIvy(Canvas& canvas, Random& random, const Ramp& ramp, Vec from, double spread) {
    for (int strand = 0; strand < spread * 0.55; ++strand) {
        const double u = random(-1, 1);
        const double trail = 3 + 40 * std::pow(random(), 2.2) * (1.2 - std::abs(u));
        Vec at = from + Vec{u * spread};
        while (at.y < canvas.area().bottom && canvas.at(at).clear()) ++at.y;
        for (double drop = 0; drop < trail; drop += 3) {
            const double tone = 3.8 - drop * 0.09 - u * 0.5 + random(-0.6, 0.6);
            canvas.line(at + Vec{0, 2}, at + Vec{2, 1}, ramp(0));
            canvas.line(at + Vec{-1, 0}, at + Vec{1, 0}, ramp(tone - 0.7));
            canvas.set(at + Vec{0, 1}, ramp(tone - 1));
            canvas.line(at + Vec{-1, -1}, at + Vec{0, -1}, ramp(tone + 0.4));
            at = at + Vec{random(-2, 2), 3};
        }
    }
}

}  // namespace art
