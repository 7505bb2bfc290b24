// What lies under the vault: a whirlpool of stars, the golden rings that circle it, clouds and chains.
#include "kit/ironwork.hpp"
#include "kit/random.hpp"
#include "kit/weather.hpp"
#include "vault/model.hpp"
#include "vault/subjects.hpp"

namespace art {
namespace vault {
namespace {

constexpr Noise noise{12};
constexpr Ramp violetGas{0x090820, 0x120e34, 0x1e1448, 0x321c60, 0x522678, 0x80388e, 0xbc5ca4, 0xf4b0c8};
constexpr Ramp tealGas{0x090820, 0x0d1234, 0x111e48, 0x14305e, 0x184874, 0x226a8c, 0x48a0ac, 0xb8e8dc};

/// The whirlpool lies level, so it is twice as wide as it is high, like a cell.
double distanceOut(Vec p) { return length({p.x, p.y * 2}); }

/// Turns the plane by more toward the middle, which draws noise out into arms.
Vec unwound(Vec p) {
    const double out = distanceOut(p);
    return heading((std::atan2(p.y * 2, p.x) + 2.3 * std::log(out + 24)) * 360 / tau) * out;
}

double gasAt(Vec p) {
    const Vec q = unwound(
        p + Vec{noise.fractal(p.x, p.y, {50, 25, 1}, 3) * 11, noise.fractal(p.x, p.y, {50, 25, 2}, 3) * 6});
    const double out = length(q);
    const double arm = q.x * q.x / (out * out + 1);
    const double billow =
        noise.fractal(q.x, q.y, {90, 90, 3}, 4) + std::exp(-out / 130) * noise(q.x, q.y, {11, 11, 4}) * 0.5;
    return 0.05 + std::exp(-out / 760) * (0.2 + 0.56 * arm + 0.36 * billow) + 0.42 * std::exp(-out / 70);
}

Colour whirlAt(int x, int y) {
    const Vec p = centreOf(x, y);
    const double gas = gasAt(p);
    const double level =
        std::round((6.2 * gas + 4 * (gas - gasAt(p + Vec{0, -3}))) * 2 + 0.1 * alternate(y)) / 2;
    const auto shade = [level](const Ramp& ramp) {
        return mix(ramp(std::floor(level)), ramp(std::ceil(level)), 0.5);
    };
    const double hue = smoothstep(-0.6, 0.6, unwound(p).x / (distanceOut(p) + 40));
    const Colour colour = mix(shade(violetGas), shade(tealGas), std::round(hue * 4 + 0.1 * alternate(y)) / 4);
    return mix(colour, gold(7), std::round(8 * std::exp(-distanceOut(p) / 26)) / 8);
}

Canvas whirlpool() {
    Canvas canvas({-250, -290, 486, 142});
    for (const auto [x, y] : canvas.area()) canvas.set(x, y, whirlAt(x, y));
    canvas.removeOrphans();
    Random random(5);
    for (int i = 0; i < 2600; ++i) {
        const Vec at{random(-246, 482), random(-290, 142)};
        if (!random.chance(0.15 + gasAt(at))) continue;
        const double size = std::pow(random(), 5);
        const auto lighten = [&](Vec p, double share) { canvas.set(p, mix(canvas.at(p), marble(7), share)); };
        lighten(at, mix(0.2, 1, size));
        for (const Point side : sides)
            for (int ray = 1; ray < size * size * 3.4 - 0.6; ++ray)
                lighten(at + Vec{1.0 * side.x, 1.0 * side.y} * ray, 0.5 / ray);
    }
    return canvas;
}

/// A level hoop of gold wire that catches the light in places, with `beads` worlds threaded on it.
void paintRing(Canvas& canvas, double radius, int beads) {
    const Ramp ramp = gold.hazed(air, 0.3);
    const auto at = [radius](double degrees) {
        const Vec out = heading(degrees) * radius;
        return Vec{out.x, out.y / 2};
    };
    for (double degrees = 0; degrees < 360; degrees += 0.1)
        canvas.set(at(degrees), ramp(3.8 + 1.9 * wave(degrees / 120 + radius / 90)));
    for (int i = 0; i < beads; ++i) {
        const double size = 2.5 + 4 * hash(i, beads, 1);
        const Vec centre = at(radius + 360.0 * (i + 0.5 * hash(i, beads, 2)) / beads);
        const Model world{{ball({}, size), plain(i % 2 == 0 ? spirit : blossom, 3.2)}};
        canvas.draw(render(world, {-10, -10, 10, 10}, 0.8), {floorInt(centre.x), floorInt(centre.y)});
    }
}

Canvas clouds() {
    constexpr Ramp vapour{0x1a1444, 0x241a54, 0x322266, 0x462c7a, 0x623a8e, 0x8650a4};
    return weather::paintCloudBand(
        {0, 0, 960, 560}, 4, {vapour, unit({0.5, -0.8}), 12, 2.2, 4},
        {{120, 250, 260, 44}, {700, 330, 300, 50}, {330, 450, 380, 62}, {820, 510, 280, 48}});
}

Canvas chain() {
    constexpr double link = 20;
    constexpr int period = 144;  // Five pairs of links.
    Relief iron({-10, -40, 10, 200});
    building::sculptChain(iron, {0, -40}, {0, 200}, 0, link, 0);
    const Ramp ramp = marble.hazed(air, 0.4);
    Canvas canvas({-10, 0, 10, period});
    for (const auto [x, y] : canvas.area())
        if (iron.solid(x, y))
            canvas.set(x, y,
                       ramp(0.6 + 4.2 * dot(iron.normal(x, y), {-0.7, -0.4, 0.55}) -
                            (iron.overhung(x, y, 1.5) ? 2 : 0)));
    return canvas;
}

}  // namespace
}  // namespace vault

Pictures paintVaultAbyss() {
    using namespace vault;
    Canvas rings({-400, -204, 400, 204});
    paintRing(rings, 130, 2);
    paintRing(rings, 220, 3);
    paintRing(rings, 228, 0);
    paintRing(rings, 350, 5);
    return {{"vault/whirlpool", whirlpool()},
            {"vault/rings", cropped(rings)},
            {"vault/clouds", clouds()},
            {"vault/chain", chain()}};
}

}  // namespace art
