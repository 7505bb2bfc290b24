#include "title/emblem.hpp"

#include "kit/building.hpp"

namespace art::title {
namespace {

using namespace building;

constexpr Ramp sunset{0x5a1430, 0x8c1c34, 0xc42c34, 0xe85030, 0xf88034, 0xffb048, 0xffdc80};
constexpr Ramp bone{0x24142e, 0x46284a, 0x70485e, 0x9c7078, 0xc49c90, 0xe4c4a8, 0xf8e4c4, 0xfffcec};
constexpr Ramp gilt{0x2a1020, 0x5a2420, 0x8c4820, 0xc07428, 0xe8a438, 0xfcd060, 0xfff0a0, 0xfffce0};
constexpr Ramp jewel{0x0e2038, 0x14506a, 0x2090a0, 0x58d8d0, 0xe0fff4};

}  // namespace

void paintSun(Canvas& canvas, Vec centre, double radius) {
    for (const auto [x, y] : areaAround(centre, {radius + 1, radius + 1})) {
        const Vec p = centreOf(x, y) - centre;
        const double down = (p.y / radius + 1) / 2;
        const double bar = down > 0.25 && wrap(y, 4) == 0 ? 1.2 : 0;
        if (length(p) < radius + 1)
            canvas.set(x, y, length(p) < radius ? sunset(6.2 - down * 6.4 - bar) : ink);
    }
}

void paintHorns(Canvas& canvas, const Path& horn, double ridge) {
    constexpr Noise grain{32};
    Relief relief(canvas.area());
    for (const double side : {-1.0, 1.0}) {
        Path path = horn;
        for (Knot& knot : path) knot.x *= side;
        sculptHorn(relief, path, ridge, 1.3);
    }
    const Vec reach = horn.back().centre() - horn.front().centre();
    for (const auto [x, y] : relief.area()) {
        Surface surface = relief.at(x, y);
        const double out = length(centreOf(x, y) - horn.front().centre()) / length(reach);
        const double underside = relief.solid(x, y + 3) ? 0 : 0.9;
        surface.tone += 0.4 - 1.7 * out * out - underside + 0.45 * grain(x, y, {14, 1.5});
        relief.set(x, y, surface);
    }
    const double size = horn.front().radius;
    const Vec boss{0, horn.front().y};
    for (const auto [x, y] : areaAround(boss, {size * 2, size * 2})) {
        const Vec p = centreOf(x, y) - boss;
        const double in = 1 - std::abs(p.x) / (size * 1.25) - std::abs(p.y) / (size * 1.6);
        if (in > 0.52)
            relief.set(x, y, {size + 7, 2 - std::copysign(0.9, p.x) - std::copysign(0.7, p.y), glow});
        else if (in > 0)
            relief.set(x, y, {size + 4 + in * size * 0.8, 1.3, gold});
    }
    Canvas horns = lightBuilding(relief, {bone, bone, gilt, jewel});
    for (const auto [x, y] : relief.area())  // Lighting drops lone pixels, which would part a thin tip.
        if (relief.solid(x, y) && !horns.painted(x, y)) horns.set(x, y, bone(3));
    horns.outline(ink, Canvas::Corners::Square);
    canvas.draw(horns);
}

}  // namespace art::title
