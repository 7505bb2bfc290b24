// The ring of standing stones. Its far half is a picture apart, so that the ring turns as the hero passes.
#include "kit/building.hpp"
#include "kit/masonry.hpp"
#include "kit/weather.hpp"
#include "plains/meadow.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using namespace plains;

constexpr Area extent{-340, 100, 340, floorY + 12};
constexpr Ramp sarsen{0x100e24, 0x1c1a36, 0x2a2848, 0x3c385c, 0x544a70, 0x7c6084, 0xb88090, 0xf0b4a0};

// A sign is one stroke in the unit disc, for t from 0 to 1.
Vec spiral(double t) { return heading(90 + (1 - t) * 760) * t; }
Vec trefoil(double t) { return heading(90 + t * 180) * std::cos(3 * pi * t) * 1.15; }
Vec crescent(double t) {
    return t < 0.6 ? heading(-50 + t * 467) : heading(215 - (t - 0.6) * 625) * 0.72 - Vec{0, 0.32};
}

struct Menhir {
    double x;
    double height;
    double half;
    double lean;
    Vec (*sign)(double) = nullptr;
};

/// A slab whose top has split off at a slant, so that it is no ledge.
void sculptMenhir(Relief& rock, Random& random, const Menhir& stone) {
    const Noise noise{random.seed()};
    const double peak = random(-0.6, 0.5);
    for (const auto [x, y] : areaAround({stone.x, floorY}, {stone.half * 3, stone.height + 4})) {
        const double up = (floorY - y) / stone.height;
        const double half = stone.half * (1 + 0.35 * up - 0.6 * up * up);
        const double across = x - stone.x - stone.lean * up + 2.2 * noise.fractal(x, y, {30, 16}, 2);
        const double head = (1 - up) * stone.height - 1.1 * std::abs(across - peak * half);
        const double z =
            std::min({(half + across) * 0.9, (half - across) * 1.3, head * 0.8, half * 0.5 - across * 0.1});
        if (z > 0) rock.put(x, y, {z, up * 0.9 - 0.6 + 2.2 * up * smoothstep(-0.4, -0.6, across / half)});
    }
}

/// A sign on a stem crossed by tally marks.
void paintRune(Canvas& canvas, Random& random, const Menhir& stone) {
    const auto at = [&](double up) { return Vec{stone.x + 2 + stone.lean * up, floorY - stone.height * up}; };
    weather::castGlow(canvas, {at(0.55), {stone.half * 1.2, stone.height * 0.4}, spiritRamp(3)});
    const double size = stone.half * 0.42;
    for (double t = 0; t < 1; t += 0.004)
        canvas.set(at(0.66) + stone.sign(t) * size, spiritRamp(6.2 - t * 1.2));
    canvas.line(at(0.66) + Vec{0, size}, at(0.24), spiritRamp(4));
    for (double up = 0.28; up < 0.6 - size / stone.height; up += 6 / stone.height) {
        const Vec arm{random.chance(0.5) ? 4.0 : -4.0, -2};
        canvas.line(at(up) - arm * random.below(2), at(up) + arm, spiritRamp(3 + up * 4));
    }
}

Canvas paintRow(Random& random, const std::vector<Menhir>& stones, double haze) {
    Relief rock({extent.left, extent.top, extent.right, floorY + 1});
    for (const Menhir& stone : stones) sculptMenhir(rock, random, stone);
    erode(rock, 7, 0.8);
    Canvas canvas(extent);
    canvas.draw(building::lightBuilding(rock, {sarsen.hazed(air, haze)}));
    for (const Menhir& stone : stones)
        if (stone.sign) paintRune(canvas, random, stone);
    return canvas;
}

}  // namespace

Pictures paintStones() {
    Random random(75);
    const std::vector<Menhir> nearRow{{-226, 112, 20, -9, crescent},
                                      {-130, 158, 25, 4, spiral},
                                      {128, 146, 24, -5, trefoil},
                                      {218, 98, 19, 16}};
    Canvas front = paintRow(random, nearRow, 0);
    for (const Menhir& stone : nearRow) {
        paintIvy(front, random, mossRamp, {stone.x - stone.half * 0.6, floorY - 34}, 8);
        Canvas grass({-100, floorY - 30, 100, floorY + 12});
        paintFooting(grass, random, stone.half + 6, 0);
        front.draw(grass, {floorInt(stone.x), 0});
    }
    const Canvas back = paintRow(random,
                                 {{-176, 84, 14, 5},
                                  {-78, 88, 13, -3},
                                  {-4, 122, 17, 0, crescent},
                                  {62, 54, 13, 9},
                                  {172, 86, 14, -4}},
                                 0.24);
    return {{"plains/places/stones_near", cropped(front)}, {"plains/places/stones_far", cropped(back)}};
}

}  // namespace art
