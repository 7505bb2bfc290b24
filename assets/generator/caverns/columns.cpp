// Two ranks of columns, each as tall as the camera's travel needs at its distance.
#include "caverns/distance.hpp"
#include "caverns/setting.hpp"
#include "caverns/stone.hpp"
#include "caverns/subjects.hpp"

namespace art::caverns {
namespace {

/// A natural bridge, with stalactites under it.
void sculptBridge(Relief& rock, Random& random, const Path& curve) {
    sculptSpan(rock, curve, random.seed());
    for (const Knot knot : sampled(curve, 13)) {
        const double reach = knot.radius + 8 + 50 * std::pow(random(), 3);
        sculptDripstone(rock, random, {knot.x, knot.y, knot.radius * 0.8}, knot.y + reach);
    }
}

/// Colonies of glow-worms, wherever there is rock to hold them.
void paintGlowWorms(Canvas& canvas, int seed) {
    const Noise colonies{seed, canvas.area().width()};
    for (const auto [x, y] : canvas.area()) {
        const double luck = hash(x, y, seed);
        if (luck < 0.012 && canvas.painted(x, y) && colonies(x, y, {46, 40}) > 0.62)
            canvas.set(x, y, airRamp(luck < 0.003 ? 7 : 5));
    }
}

Canvas farColumns() {
    constexpr int waterY = 520;
    Random random(21);
    Relief rock({0, 0, 1536, waterY});
    sculptRoof(rock, 22, 24, 120);
    for (const Knot waist : Path{{210, 280, 15}, {560, 330, 12}, {930, 250, 18}, {1290, 340, 13}})
        sculptColumn(rock, random, waist, 0, waterY + 6);
    sculptBridge(rock, random,
                 {{210, 250, 22}, {310, 206, 13}, {420, 202, 10}, {500, 228, 12}, {560, 270, 14}});
    sculptBridge(rock, random, {{930, 380, 24}, {1030, 322, 13}, {1150, 296, 9}, {1290, 318, 15}});
    for (const Vec spire : {Vec{30, 90}, {400, 50}, {720, 130}, {1130, 44}, {1420, 70}})
        sculptDripstones(rock, random, {spire.x, waterY + 2, 12 + spire.y * 0.14}, -spire.y);
    erode(rock, 23, 1);
    const Canvas dry = seenThroughMist(rock, {.tone = 2.15, .contrast = 0.22, .mistY = waterY + 20});

    // They stand in the far lake, and their reflections break up row by row.
    const Noise noise{24, dry.area().width()};
    Canvas canvas({0, 0, dry.area().width(), waterY + 40});
    canvas.draw(dry);
    for (const auto [x, y] : Area{0, waterY, canvas.area().right, canvas.area().bottom}) {
        const double out = y - waterY;
        const bool mirrors = !dry.at({x + 5 * noise(x, y, {30}), waterY - 1 - out * 1.5}).clear();
        if (mirrors && noise(x, y, {50, 1, 1}) > out / 20 - 1.1)
            canvas.set(x, y, airColour(y == waterY ? 5 : 2.3));
    }
    return canvas;
}

Canvas nearColumns() {
    constexpr int height = 900;
    Random random(31);
    Relief rock({0, 0, 1400, height});
    sculptRoof(rock, 32, 30, 105);
    for (const Knot waist : Path{{520, 430, 23}, {1180, 560, 19}})
        sculptColumn(rock, random, waist, 0, height);
    sculptDripstones(rock, random, {850, 0, 52}, 330);
    sculptDripstones(rock, random, {130, height, 56}, -340);
    erode(rock, 33, 1.3);
    Canvas canvas = seenThroughMist(rock, {.tone = 1.5, .contrast = 0.3, .mistY = height});
    paintGlowWorms(canvas, 34);
    return canvas;
}

}  // namespace

Pictures paintColumns() {
    return {{"caverns/far_columns", farColumns()}, {"caverns/near_columns", nearColumns()}};
}

}  // namespace art::caverns
