// The floors: flat patterns cut into diamonds, and the same again with what hangs under a brink.
#include "kit/foliage.hpp"
#include "vault/subjects.hpp"
#include "vault/works.hpp"

namespace art {
namespace vault {
namespace {

constexpr Area diamond{-40, -20, 40, 20};
constexpr Area brink{-40, -20, 40, 108};
constexpr int waterFrames = 6;

/// Square stones `size` across, with dark joints and a lit edge.
Paint flagged(Vec p, const Ramp& ramp, double tone, double size, int seed) {
    const Vec q = p + Vec{halfCell, halfCell};
    const Vec in{within(q.x, size), within(q.y, size)};
    const double die = hash(floorInt(q.x / size), floorInt(q.y / size), seed);
    Paint paint = veined(ramp, tone + (die - 0.5) * 0.9, seed)(p + Vec{die * 300});
    const double chip = std::max(0.0, 4 * Noise{seed}(p.x, p.y, {4, 4, 3}) - 2);
    if (std::max(in.x, in.y) > size - 1 - chip) {
        paint.tone = tone - 1.7;
    } else if (std::min(in.x, in.y) < 1) {
        paint.tone += 1;
    }
    return paint;
}

bool inStar(Vec p, double reach) {
    return std::sqrt(std::abs(p.x)) + std::sqrt(std::abs(p.y)) < std::sqrt(reach);
}

Paint gilt(Vec p) { return {&gold, 4.6 + 1.1 * Noise{2}(p.x, p.y, {7, 7})}; }

Skin lapisFlags(int seed) {
    return [=](Vec p) { return flagged(p, lapis, 3.1, 20, seed); };
}

Skin marbleFlags(int seed) {
    return [=](Vec p) {
        const double lozenge = std::abs(p.x) + std::abs(p.y);
        if (lozenge < 7.5) return lozenge < 5.5 ? Paint{&lapis, 3} : gilt(p);
        return flagged(p, marble, 3.9, 20, seed);
    };
}

Paint starred(Vec p) {
    if (inStar(p, 17) || std::abs(squareOf(p) - 16) < 0.5) return gilt(p);
    return flagged(p, lapis, squareOf(p) < 16 ? 2.3 : 3.6, 40, 9);
}

/// A strip of lapis along x, between marble kerbs.
Paint runner(Vec p) {
    const double off = std::abs(p.y);
    if (off > 13) return flagged(p, marble, 4.6, 20, 14);
    if (off > 11 || inStar({within(p.x, 20) - 10, p.y}, 8)) return gilt(p);
    return veined(lapis, off > 9 ? 1.6 : 3, 4)(p);
}

/// A sun of sixteen rays in a ring of stars, three cells across.
Paint medallion(Vec p) {
    const double out = fromAxis(p);
    const double turn = std::atan2(p.y, p.x) / tau;
    if (out > 58) return flagged(p + Vec{40, 40}, marble, 3.9, 20, 31);
    for (const double line : {57.0, 45.0, 13.0})
        if (std::abs(out - line) < 1) return gilt(p);
    if (out > 45)
        return inStar({out - 51, (within(turn * 16, 1) - 0.5) * 20}, 7) ? Paint{&spirit, 6}
                                                                        : Paint{&lapis, 1.4};
    if (out < 13) return {&lapis, out < 10 ? 1 : 4.0};
    for (const double rays : {8.0, 16.0}) {
        const double aside = (within(turn * rays + 0.5, 1) - 0.5) * tau * out / rays;
        const bool major = rays < 9;
        if (std::abs(aside) < ((major ? 45 : 38) - out) * 0.19)
            return {major ? &gold : &marble, aside < 0 ? 5.4 : 3.6};
    }
    return veined(lapis, 2 + (45 - out) * 0.07, 5)(p);
}

Paint turf(Vec p, int seed) { return {&moss, 2.9 + 1.1 * Noise{seed}.fractal(p.x, p.y, {12, 12}, 3)}; }

/// A round basin, two cells across. `phase` runs from 0 to 1 as each ripple reaches the next.
Paint pool(Vec p, double phase) {
    constexpr double radius = 32;
    constexpr double sunk = 5;
    const double out = fromAxis(p);
    const double turn = std::atan2(p.y, p.x) / tau;
    if (out > 40) return out < 41.5 ? Paint{&moss, 1} : turf(p, 3);
    if (out > radius + 1.5)
        return within(turn * 16, 1) < 0.08 ? Paint{&marble, 3} : veined(marble, 5.4, 2)(p);
    if (out > radius) return gilt(p);
    const Vec water = p - Vec{sunk, sunk};
    const double across = fromAxis(water);
    if (across > radius) return {&spirit, within(turn * 32, 1) < 0.2 ? 0 : 1.2};
    const double wobble = Noise{6}.fractal(water.x - water.y, water.x + water.y, {14, 7}, 2);
    const double ripple = smoothstep(0.3, 1, wave((across + wobble * 4) / 11 - phase));
    return {&spirit, 6.1 - across * 0.12 + 1.5 * ripple + wobble * 0.7};
}

/// The cell of `pattern` whose middle is at `middle`.
Canvas cut(const Skin& pattern, Vec middle = {}) {
    Canvas canvas(diamond);
    for (const auto [x, y] : diamond) {
        const Vec p = under(centreOf(x, y));
        if (squareOf(p) < halfCell) canvas.set(x, y, pattern(p + middle).colour());
    }
    return canvas;
}

/// Moss over flagstones. It covers about the share `cover` of them.
Canvas overgrown(double cover, int seed) {
    const auto growth = [=](Vec p) {
        return cover - 0.5 + 0.6 * Noise{seed}.fractal(p.x, p.y, {13, 13, 4}, 3) + 0.02 * (squareOf(p) - 13);
    };
    Canvas canvas = cut([=](Vec p) {
        if (growth(p) > 0) return turf(p, seed);
        return flagged(p, marble, growth(p) > -0.08 ? 2.4 : 3.9, 20, seed);
    });
    Random random(seed);
    Foliage grass(canvas, random, moss);
    for (int i = 0; i < 46; ++i) {
        const Vec p{random(-15, 19), random(-15, 19)};
        if (growth(p) < 0.05) continue;
        const Vec at = onScreen(p);
        grass.blade(
            at, {.height = random(2, 5), .lean = random(-0.5, 0.5), .width = 2, .tone = 3.6, .tipTone = 5});
        if (i % 12 == 0) canvas.line(at - Vec{0, 3}, at - Vec{-1, 3}, (seed % 2 == 0 ? spirit : blossom)(6));
    }
    return canvas;
}

Canvas carried(const Canvas& top, const Model& model) {
    Canvas canvas = render(model, brink);
    for (const auto [x, y] : diamond)
        if (y < 0) canvas.set(x, y, {});
    canvas.draw(top);
    return canvas;
}

/// Moss that spills over the two near edges.
void drape(Canvas& canvas, int seed) {
    Random random(seed);
    Foliage leaves(canvas, random, moss);
    for (int i = 0; i < 9; ++i) {
        const double x = random(-32, 32);
        const Vec lip{x, 21 - std::abs(x) / 2};
        const double drop = random(4, 30);
        for (double down = drop; down >= 0; down -= 4)
            leaves.clump(lip + Vec{0, down}, {mix(4, 1, down / drop), 2.4}, 4.4 - down * 0.04 - x * 0.025);
    }
}

}  // namespace
}  // namespace vault

Pictures paintVaultFloors() {
    using namespace vault;
    std::vector<Canvas> floors{cut(lapisFlags(1)),  cut(lapisFlags(2)),  cut(lapisFlags(3)), cut(starred),
                               cut(marbleFlags(4)), cut(marbleFlags(5)), cut(marbleFlags(6))};
    const int bare = countOf(floors);
    for (int seed = 1; const double cover : {0.4, 0.55, 1.2, 1.2, 1.2})
        floors.push_back(overgrown(cover, seed++));

    std::vector<Canvas> brinks;
    for (int i = 0; const Canvas& top : floors) {
        brinks.push_back(carried(top, footing(66 + i * 17 % 40, i + 1)));
        if (i >= bare) drape(brinks.back(), i);
        ++i;
    }
    brinks.push_back(carried(cut(runner), span()));
    brinks.push_back(carried(cut([](Vec p) { return runner({p.y, p.x}); }), transposed(span())));

    for (const auto [column, row] : Area{-1, -1, 2, 2})
        floors.push_back(cut(medallion, {40.0 * column, 40.0 * row}));

    std::vector<Canvas> water;
    for (const auto [column, row] : Area{0, 0, 2, 2})
        for (int frame = 0; frame < waterFrames; ++frame)
            water.push_back(cut([=](Vec p) { return pool(p, 1.0 * frame / waterFrames); },
                                {40.0 * column - halfCell, 40.0 * row - halfCell}));
    return {{"vault/floors", sheetOf(floors, 7)},
            {"vault/brinks", sheetOf(brinks, 7)},
            {"vault/pool", sheetOf(water, waterFrames)}};
}

}  // namespace art
