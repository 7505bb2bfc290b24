#include "vault/works.hpp"

#include "kit/random.hpp"

namespace art::vault {
namespace {

/// A band of lapis between two gold lines, set with gold lozenges. Above and below it is `stone`.
Skin friezed(const Skin& stone, double middle, double half) {
    return [=](Vec p) {
        const double off = std::abs(p.z - middle);
        if (off > half + 1) return stone(p);
        if (off > half) return Paint{&gold, 4.8};
        const bool lozenge = std::abs(within(p.x - p.y, 10) - 5) + off < 2.4;
        return lozenge ? Paint{&gold, 5.4} : Paint{&lapis, 3.4};
    };
}

Part coping() { return {slab(halfCell + 0.3, -6, 0), veined(marble, 5, 3)}; }

Part tooth(Vec root, double radius, double drop, int seed) {
    const Noise noise{seed};
    const auto shape = [=](Vec p) {
        const Vec d = p - root;
        const double girth = radius * (1 - std::pow(saturate(-d.z / drop), 1.5));
        const double smooth = std::max({mix(squareOf(d), fromAxis(d), 0.4) - girth, d.z, -d.z - drop});
        if (smooth > 6) return smooth * 0.8;
        const double rough = noise.facets(p.x - p.y, p.z - (p.x + p.y) * 0.3, {10, 17}, {4, 3.5, 1.2});
        return std::max((smooth + rough) * 0.6, squareOf(p) - halfCell + 1.5);
    };
    const auto skin = [=](Vec p) {
        const double lode = noise.fractal(p.x - p.y + p.z * 0.5, p.z, {30, 20, 2}, 2);
        if (lode > 0.56) return Paint{&spirit, 3.4};
        return Paint{&bedrock, 5.7 + p.z * 0.016 + 0.6 * noise(p.x - p.y, p.z, {24, 3, 1})};
    };
    return {shape, skin};
}

Model plinth() {
    return {{slab(13, 0, 7), veined(marble, 4.8, 1)},
            {ring({0, 0, 9}, {0, 0, 1}, 9, 2.4), plain(marble, 5)},
            {ring({0, 0, 13}, {0, 0, 1}, 8.2, 1.4), plain(gold, 5)}};
}

Part shaft(double top, double raggedness, int seed) {
    const auto shape = [=, noise = Noise{seed}](Vec p) {
        const double end = top + raggedness * (noise(p.x, p.y, {6, 6}) - (p.x + p.y) * 0.12);
        return std::max({fromAxis(p) - 8.4 + p.z * 0.014, (p.z - end) * 0.7, -p.z});
    };
    const auto skin = [stone = veined(marble, 5.3, seed)](Vec p) {
        Paint paint = stone(p);
        if (fromAxis(p) > 7)
            paint.tone += 0.55 * std::sin(std::atan2(p.y, p.x) * 12) - (within(p.z, 24) < 1 ? 1 : 0);
        return paint;
    };
    return {shape, skin};
}

/// Wedges of lapis and marble round the arch, inside a line of gold.
Skin voussoirs(const Skin& stone, double radius, double spring, double depth) {
    return [=](Vec p) {
        const double out = length({p.x, p.z - spring}) - radius;
        if (p.z < spring || out > depth + 1.4) return stone(p);
        if (out > depth) return Paint{&gold, 5};
        const bool dark = floorInt(std::atan2(p.z - spring, p.x) / pi * 9) % 2 == 0;
        return dark ? Paint{&lapis, 4} : Paint{&marble, 6};
    };
}

}  // namespace

Model footing(double drop, int seed) {
    Random random(seed);
    Model model{coping(),
                {slab(halfCell - 0.6, -24, -4), friezed(coursed(marble, 3.7, 8, seed), -11.5, 3)},
                tooth({0, 0, -22}, 19, drop - 22, seed)};
    for (const Vec root : {Vec{8, -8, -22}, {-8, 8, -22}, {8, 8, -22}}) {
        const double share = random(0.35, 0.8);
        model.push_back(tooth(root, 9, (drop - 22) * share, random.seed()));
    }
    return model;
}

Model span() {
    const Shape hollow = opening(15, -29, -99);
    const auto spandrel = [hollow](Vec p) {
        const double out = hollow(p);
        if (std::abs(p.y) < 18) return Paint{&marble, 2.6};
        if (out < 4) return Paint{&marble, 4.8};
        return out < 5.2 ? Paint{&gold, 4.6} : Paint{&lapis, 3.2};
    };
    return {coping(), {without(box({-21.5, -19.4, -38}, {21.5, 19.4, -4}), hollow), spandrel}};
}

Model column() {
    return plinth() + Model{shaft(84, 0, 5),
                            {turned({{7.6, 72}, {7.8, 77}}), plain(lapis, 4)},
                            {ring({0, 0, 71}, {0, 0, 1}, 7.4, 1.2), plain(gold, 5)},
                            {turned({{7, 77}, {8.5, 83}, {12, 88}}), plain(gold, 6.2)},
                            {slab(11, 88, 93), veined(marble, 5, 2)},
                            {turned({{6, 93}, {3, 96}}), plain(gold, 4.6)},
                            {ball({0, 0, 101}, 5.5), plain(spirit, 5.6)}};
}

Model brokenColumn(double height, int seed) { return plinth() + Model{shaft(height, 4, seed)}; }

Model wall(double from, double to, int seed) {
    const auto run = [=](double half, double bottom, double top) {
        return box({from - 0.6, -half, bottom}, {to + 0.6, half, top});
    };
    const auto inlaid = [stone = veined(marble, 5, seed)](Vec p) {
        if (std::abs(p.y) > 4.5) return stone(p);
        return std::abs(p.y) > 3 ? Paint{&gold, 4.4} : Paint{&lapis, 3.2};
    };
    return {{run(6, 0, 56), friezed(coursed(marble, 5, 9, seed), 48, 3)},
            {run(11, 0, 7), veined(marble, 4, seed)},
            {run(8.5, 55, 60), inlaid}};
}

Model windowedWall(int seed) {
    Model model = wall(-halfCell, halfCell, seed);
    Part& body = model.front();
    body = {without(body.shape, opening(12, 29, 7)), voussoirs(body.skin, 12, 29, 3)};
    return model;
}

Model pier() {
    const auto panelled = [stone = coursed(marble, 5.2, 9, 8)](Vec p) {
        const double across = std::min(std::abs(p.x), std::abs(p.y));
        const double out = std::max(across + std::max(p.z - 46, 0.0) * 0.8 - 6, 16 - p.z);
        if (out > 1) return stone(p);
        const bool star = std::sqrt(across) + std::sqrt(std::abs(p.z - 36) * 0.6) < 2.4;
        return out > 0 || star ? Paint{&gold, 5.2} : Paint{&lapis, 3.6};
    };
    return {{slab(13, 0, 64), panelled},
            {slab(16, 0, 10), veined(marble, 4.2, 4)},
            {slab(15, 62, 67), veined(marble, 5, 6)},
            {turned({{11, 67}, {11, 69}}), plain(gold, 4.6)},
            {ball({0, 0, 68}, 9.5), veined(lapis, 4.2, 2)},
            {turned({{2.5, 77}, {0.5, 87}}), plain(gold, 5.4)}};
}

Model archway() {
    constexpr double radius = 20;
    constexpr double spring = 76;
    const auto body = [outer = opening(radius + 11, spring, 0)](Vec p) {
        return std::max(outer(p), std::abs(p.y) - 5);
    };
    const Model jamb{{slab(7, 0, 10), veined(marble, 4.4, 2)},
                     {slab(7.2, spring - 5, spring), plain(gold, 4.8)}};
    return Model{{without(body, opening(radius, spring, -9)),
                  voussoirs(coursed(marble, 5.2, 11, 4), radius, spring, 8)},
                 {ring({0, 0, 116}, {0, 1, 0}, 8, 1.6), plain(gold, 5.4)},
                 {ball({0, 0, 116}, 4), plain(spirit, 6)}} +
           moved(jamb, {-25.5}) + moved(jamb, {25.5});
}

Model armillary() {
    constexpr Vec heart{0, 0, 62};
    return plinth() + Model{{turned({{8, 12}, {4, 20}, {3, 30}, {7, 38}}), veined(lapis, 4.6, 3)},
                            {ring(heart, {1, 0.1, 0}, 22, 1.5), plain(gold, 5.4)},
                            {ring(heart, {0.2, -0.3, 1}, 23, 1.7), plain(gold, 5)},
                            {ring(heart, {-0.5, 1, 0.4}, 16, 1.2), plain(gold, 5)},
                            {turned({{2.4, 83}, {0.5, 96}}), plain(gold, 5.4)},
                            {ball(heart, 8), plain(spirit, 6)}};
}

}  // namespace art::vault
