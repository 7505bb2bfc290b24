// What stands on a cell, other than trees: walls, columns, ornaments, the arch and the stair.
#include "kit/foliage.hpp"
#include "vault/subjects.hpp"
#include "vault/works.hpp"

namespace art {
namespace vault {
namespace {

constexpr Area low{-40, -64, 40, 20};
constexpr Area tall{-40, -112, 40, 20};
constexpr int flameFrames = 6;

/// With a soft shadow on its own cell, `spread` wide.
Canvas stood(const Model& model, Area area, double spread) {
    Canvas canvas(area);
    for (const auto [x, y] : area) {
        const Vec p = under(centreOf(x, y));
        if (squareOf(p) < halfCell && squareOf(p - Vec{3, -1}) < spread)
            canvas.set(x, y, withOpacity(lapis(0), 0.4));
    }
    canvas.draw(render(model, area));
    return canvas;
}

Canvas ivied(Canvas canvas, Vec top, int seed) {
    Random random(seed);
    Foliage leaves(canvas, random, moss);
    for (int strand = 0; strand < 5; ++strand) {
        const Vec from = top + Vec{random(-9, 9), random(-3, 3)};
        const double drop = random(8, 36);
        for (double down = drop; down >= 0; down -= 4)
            leaves.clump(from + Vec{random(-1.5, 1.5), down}, {mix(5, 1.4, down / drop), 2.8},
                         4.8 - down * 0.05);
    }
    return canvas;
}

std::vector<Canvas> wallTiles() {
    const Model east = wall(0, halfCell, 1);
    const Model west = wall(-halfCell, 0, 2);
    const Model south = transposed(east);
    const Model north = transposed(west);
    const auto tile = [](const Model& model) { return stood(model, tall, 18); };
    return {tile(windowedWall(3)),
            ivied(tile(wall(-halfCell, halfCell, 4)), {-8, -54}, 1),
            tile(transposed(windowedWall(5))),
            tile(pier() + west),
            ivied(tile(pier() + north), {-14, -58}, 2),
            tile(pier() + south),
            tile(pier() + east + south),
            tile(pier() + east + north),
            tile(pier() + east + west + south),
            stood(column(), tall, 15),
            ivied(stood(brokenColumn(62, 7), tall, 15), {-2, -52}, 3),
            stood(armillary(), tall, 15)};
}

Model urn() {
    const auto glaze = [](Vec p) {
        const double zigzag = std::abs(within(std::atan2(p.y, p.x) * 10 / tau, 1) - 0.5) * 8;
        const bool gilded =
            p.z > 38 || p.z < 9 || std::abs(p.z - 22 - zigzag) < 1 || std::abs(p.z - 30) < 0.7;
        return gilded ? Paint{&gold, 5} : Paint{&lapis, 4.8};
    };
    return {{slab(10, 0, 6), veined(marble, 4.8, 3)},
            {without(turned({{6, 6},
                             {3.5, 9},
                             {8, 16},
                             {10.5, 23},
                             {10.5, 27},
                             {8.5, 32},
                             {4.5, 35},
                             {4.5, 37},
                             {7, 41}}),
                     ball({0, 0, 41}, 4.6)),
             glaze}};
}

/// A low bush whose flowers shine.
Canvas bush(const Ramp& petals, int seed) {
    Canvas canvas(low);
    Random random(seed);
    Foliage(canvas, random, moss).canopy({0, 6}, {20, 22}, {6, 4.4}, 1.9);
    Foliage flowers(canvas, random, petals);
    for (int i = 0; i < 13; ++i) {
        const Vec out = heading(i * 137.5) * std::sqrt((i + 0.5) / 13);
        flowers.clump({out.x * 19, out.y * 11 - 6 + out.x * out.x * 5}, {1.5, 1.5}, 5.6);
    }
    return canvas;
}

/// A bowl of cold fire.
Canvas brazier(double phase) {
    Canvas canvas =
        stood({{slab(10, 0, 6), veined(marble, 4.8, 3)},
               {turned({{7, 6}, {4, 11}, {3.5, 20}, {5, 23}}), veined(marble, 5.2, 1)},
               {without(turned({{4, 22}, {9, 26}, {11, 31}}), ball({0, 0, 37}, 11)), plain(gold, 5.4)}},
              low, 12);
    for (const Knot tongue : {Knot{-6, 17, 4.5, 0.3}, {6, 20, 4.5, 0.65}, {0, 33, 8, 0}}) {
        const double height = tongue.y * (0.92 + 0.08 * wave(phase + tongue.z));
        for (const auto [x, y] : Area{-16, -63, 16, -28}) {
            const double up = (-28 - y) / height;
            if (up >= 1) continue;
            const double half = tongue.radius * std::sin(pi * std::pow(mix(0.06, 1, up), 0.55));
            const double off =
                std::abs(x + 0.5 - tongue.x - 3 * up * wave(up * 1.2 - phase + tongue.z)) / half;
            if (off < 1) canvas.set(x, y, spirit(8.2 - 3 * off - 2.8 * up));
        }
    }
    return canvas;
}

/// Steps that climb away through an arch, part company, and are lost in the light from above.
Canvas stair() {
    constexpr Area area{-120, -180, 120, 20};
    constexpr int steps = 13;
    const auto carpeted = [stone = veined(marble, 5, 3)](Vec p) {
        if (std::abs(p.x) > 10) return stone(p);
        return std::abs(p.x) > 8 ? Paint{&gold, 4.6} : Paint{&lapis, 3.8};
    };
    Model model = archway();
    for (int i = 0; i < steps; ++i) {
        const double half = 19 - std::max(0, i - 6) * 1.8;
        const double top = 6.0 * (i + 1) + std::pow(std::max(0, i - 5), 2) * 0.6;
        model.push_back(
            {box({-half, 9 - 8.5 * i, std::max(0.0, top - (i < 6 ? 14 : 5))}, {half, 18 - 8.5 * i, top}),
             carpeted});
    }
    return ivied(stood(model, area, 20), {-22, -100}, 5);
}

}  // namespace
}  // namespace vault

Pictures paintVaultWalls() {
    using namespace vault;
    std::vector<Canvas> ornaments{stood(urn(), low, 12), stood(brokenColumn(28, 2), low, 15)};
    for (int frame = 0; frame < flameFrames; ++frame) ornaments.push_back(brazier(1.0 * frame / flameFrames));
    ornaments.push_back(bush(blossom, 1));
    ornaments.push_back(bush(spirit, 2));
    return {{"vault/walls", sheetOf(wallTiles(), 6)},
            {"vault/ornaments", sheetOf(ornaments, 5)},
            {"vault/arch", render(transposed(archway()), {-48, -132, 48, 20})},
            {"vault/stair", stair()}};
}

}  // namespace art
