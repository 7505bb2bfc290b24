// The decoration tiles: moss for the floors, what stands on them, and what hangs from the roofs.
#include "caverns/mushroom.hpp"
#include "caverns/roots.hpp"
#include "caverns/setting.hpp"
#include "caverns/stone.hpp"
#include "caverns/subjects.hpp"
#include "kit/foliage.hpp"
#include "planets/crystal.hpp"

namespace art::caverns {
namespace {

constexpr int frames = 4;

/// Each is painted about x = 0, with the floor or the roof at y = 0.
constexpr Area mossArea{-24, -12, 24, 36};
constexpr Area standingArea{-48, -120, 48, 8};
constexpr Area hangingArea{-48, -16, 48, 112};

/// A mat a little wider than its cell, so that neighbours knit together.
Canvas moss(const Ramp& ramp, int seed) {
    Random random(seed);
    Canvas canvas(mossArea);
    Foliage foliage(canvas, random, ramp);
    const double lush = random();
    for (int i = 0; i < lush * 7; ++i) {
        const Vec top{random(-14, 14), 4};
        foliage.thread(top, 5 + 22 * lush * std::pow(random(), 2), 1.4);
    }
    for (int i = 0; i < lush * 3; ++i) {
        const Vec centre{random(-10, 10), random(4, 8)};
        foliage.clump(centre, {random(4, 8), 4}, 2.3);
    }
    for (double x = -12; x < 15; x += random(4, 8)) {
        const Vec centre{x, random(0.8, 2)};
        foliage.clump(centre, {random(5, 7), random(2, 3)}, 4.1);
    }
    if (lush > 0.55) foliage.tuft({random(-9, 9), 0}, 6, 3);
    if (seed % 3 == 0) {
        const Vec tip{random(-12, 12), random(-10, -5)};
        canvas.line({tip.x + 1, 0}, tip, ramp(4));
        canvas.line(tip, tip + Vec{1}, ramp(7));
    }
    return canvas;
}

Canvas mossSheet() {
    std::vector<Canvas> tiles;
    const Ramp paleCyan = cyanGlow.hazed(rgb(0x3c7c78), 0.25);
    const Ramp paleRose = roseGlow.hazed(rgb(0x6c4080), 0.25);
    for (const Ramp& ramp : {limeGlow, paleRose, paleCyan, irisGlow.hazed(rgb(0x586494), 0.3)})
        for (int i = 0; i < 6; ++i) tiles.push_back(moss(ramp, 60 + countOf(tiles)));
    return sheetOf(tiles, 6);
}

Canvas clump(const Ramp& ramp, const std::vector<Mushroom>& mushrooms, double phase) {
    Canvas canvas(standingArea);
    for (Mushroom mushroom : mushrooms) {
        mushroom.phase = phase + mushroom.radius * 0.17;
        paintMushroom(canvas, ramp, mushroom);
    }
    return canvas;
}

Canvas crystals(double size, double phase) {
    Canvas canvas(standingArea);
    planets::paintCrystals(canvas, irisGlow, {{0, 3}, size, 1, phase * 1.5 - 0.2});
    return canvas;
}

Canvas ferns(int seed) {
    Random random(seed);
    Canvas canvas(standingArea);
    Foliage foliage(canvas, random, limeGlow);
    for (const double angle : {-0.12, 0.2, -0.42, 0.5, -0.7, 0.75})
        foliage.frond({angle * 6, 3}, angle, random(30, 46) - std::abs(angle) * 14, 2);
    return canvas;
}

/// Round-headed, so that nobody takes them for spikes.
Canvas stalagmites(int seed) {
    Random random(seed);
    Relief rock(standingArea);
    for (const Vec stump : {Vec{0, 62}, {-15, 34}, {16, 24}}) {
        const double height = stump.y * random(0.7, 1.2);
        for (double y = 6; y > -height; y -= random(3, 7)) {
            const double radius = mix(7 + height * 0.13, 4, -y / height) * random(0.85, 1.15);
            rock.blob({stump.x + random(-1, 1), y, std::abs(stump.x) * 0.4}, {radius, 7, radius * 0.7});
        }
    }
    erode(rock, seed, 0.5);
    return litStone(rock, rockRamp.hazed(rgb(0x2c3c64), 0.35), 0.6);
}

Canvas standingSheet() {
    const std::vector<Mushroom> low{
        {{0, 4}, 27, 10, 4, 1.1}, {{-11, 4}, 16, 6, -4, 1.2}, {{13, 4}, 12, 5, 3, 1}};
    const std::vector<Mushroom> tall{
        {{2, 4}, 92, 24, 9, 0.8}, {{-10, 4}, 50, 14, -13, 1.2}, {{14, 4}, 25, 9, 9, 1.1}};
    std::vector<Canvas> tiles;
    const auto animate = [&](auto paint) {
        for (int i = 0; i < frames; ++i) tiles.push_back(paint(i / static_cast<double>(frames)));
    };
    for (const Ramp& ramp : {limeGlow, roseGlow, cyanGlow})
        for (const auto& mushrooms : {low, tall})
            animate([&](double phase) { return clump(ramp, mushrooms, phase); });
    for (const double size : {34, 66}) animate([&](double phase) { return crystals(size, phase); });
    for (const int seed : {1, 2}) tiles.push_back(ferns(seed));
    for (const int seed : {3, 4}) tiles.push_back(stalagmites(seed));
    return sheetOf(tiles, 8);
}

Canvas stalactites(int seed, double reach) {
    Random random(seed);
    Relief rock(hangingArea);
    sculptDripstones(rock, random, {0, -14, 15 + reach * 0.08}, reach + 14);
    erode(rock, seed, 0.7);
    return litStone(rock, rockRamp.hazed(rgb(0x161c3a), 0.3), 0);
}

/// Glow-worms' threads, with beads of light sliding down them.
Canvas threads(const Ramp& ramp, double phase) {
    Random random(7);
    Canvas canvas(hangingArea);
    for (double x = -24; x < 24; x += random(3, 9)) {
        const double drop = random(24, 80) - std::abs(x) * 0.8;
        canvas.line({x, -12}, {x, drop}, ramp(2));
        for (double y = 16 * std::fmod(random() + phase, 1.0); y < drop; y += 16) canvas.set({x, y}, ramp(5));
        canvas.line({x, drop}, {x, drop + 1}, ramp(6.5 + 0.6 * wave(phase + x * 0.3)));
    }
    return canvas;
}

Canvas hangingSheet() {
    std::vector<Canvas> tiles;
    for (const int reach : {26, 36, 56, 80}) tiles.push_back(stalactites(reach, reach));
    const Ramp bark = barkRamp.hazed(rgb(0x121c24), 0.45);
    for (const int reach : {56, 72, 90, 108}) {
        Random random(reach);
        Canvas& tile = tiles.emplace_back(hangingArea);
        tile.draw(hangingRoot({-48, 0, 48, 128}, random, bark, 3 + reach * 0.03, reach), {0, -12});
    }
    for (const Ramp& ramp : {roseGlow, cyanGlow})
        for (int i = 0; i < frames; ++i) tiles.push_back(threads(ramp, i / static_cast<double>(frames)));
    return sheetOf(tiles, 8);
}

}  // namespace

Pictures paintGrowth() {
    return {{"caverns/moss", mossSheet()},
            {"caverns/standing", standingSheet()},
            {"caverns/hanging", hangingSheet()}};
}

}  // namespace art::caverns
