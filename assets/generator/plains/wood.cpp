#include "plains/wood.hpp"

#include "plains/setting.hpp"

namespace art::plains {
namespace {

/// The core's share of a limb's radius; the strands lie on its surface.
constexpr double coreShare = 0.76;

void sculptStrand(Relief& wood, Random& random, const Path& path, double angle) {
    const Noise noise{random.seed()};
    const double girth = random(0.2, 0.36);
    const double tone = random(-0.35, 0.35);
    for (int i = 0; i < countOf(path); ++i) {
        const Knot knot = clampedAt(path, i);
        const Knot along = clampedAt(path, i + 14) - clampedAt(path, i - 14);
        angle += 0.16 / (knot.radius + 3) * (1 + 1.2 * noise(i, 0, {60}));
        const Vec out = unit({-along.y, along.x}) * std::cos(angle) + Vec{0, 0, std::sin(angle)};
        wood.ball(knot.centre() + out * (knot.radius * coreShare),
                  knot.radius * girth * (1 + 0.3 * noise(i, 0, {30, 1, 4})) + 0.2, tone);
    }
}

/// Roots start inside the trunk and surface gradually.
void sculptRoots(Relief& wood, Random& random, const Path& trunkKnots) {
    const Path trunk = sampled(trunkKnots, 1);
    const Knot foot = trunk.front();
    const double size = foot.radius;
    const auto above = [&](double radii) { return clampedAt(trunk, roundInt(radii * size)); };
    for (const double side : {-1.0, 1.0, -0.58, 0.62, 0.06}) {
        const Knot thigh = above(random(2.8, 3.5));
        const Knot shin = above(random(1.5, 1.8));
        const double reach = side * size * random(2.5, 3.1);
        const double z = (1.25 - std::abs(side)) * size * 0.7;
        sculptLimb(wood, random,
                   {{thigh.x, thigh.y, size * 0.36},
                    {shin.x + side * shin.radius * 0.7, shin.y, size * 0.36, z * 0.7},
                    {above(0.7).x + reach * 0.44, foot.y - size * random(0.68, 0.82), size * 0.35, z + 2},
                    {foot.x + reach * 0.75, foot.y - size * random(0.24, 0.42), size * 0.23, z + 4},
                    {foot.x + reach * 1.1, foot.y + 2, size * 0.09, z + 5}});
    }
}

/// Twigs fan up into the crown from whatever wood is nearest below it.
void sculptTwigs(Relief& wood, Random& random, const Path& boughs, const Crown& crown) {
    const double twigs = crown.radii.x / 7;
    for (int i = 0; i < twigs; ++i) {
        const Vec tip = crown.base + Vec{((i + random()) * 2 / twigs - 1) * 0.75 * crown.radii.x, -2};
        const Vec wanted{mix(tip.x, crown.base.x, 0.5),
                         crown.base.y + std::min(crown.radii.x / 40, 1.0) * (22 + i % 3 * 7)};
        const Knot from =
            std::ranges::min(boughs, {}, [&](Knot k) { return length(Vec{k.x, k.y} - wanted); });
        const double radius = std::min(from.radius, 2.2);
        sculptLimb(wood, random,
                   {{from.x, from.y, radius, from.z},
                    {mix(from.x, tip.x, 0.65), mix(from.y, tip.y, 0.4), radius * 0.64},
                    {tip.x, tip.y, 0.7}});
    }
}

/// 1 in the open, less just under a crown.
double skyAbove(const Skeleton& tree, int x, int y) {
    double open = 1;
    for (const Crown& crown : tree.crowns)
        open *= 1 - 0.7 * smoothstep(crown.radii.x, crown.radii.x * 0.6, std::abs(x - crown.base.x)) *
                        smoothstep(30, 8, std::abs(y - crown.base.y - 4));
    return open;
}

}  // namespace

void sculptLimb(Relief& wood, Random& random, const Path& knots) {
    const Noise noise{random.seed()};
    const double gnarl = std::min(2.6, 0.8 + knots.front().radius * 0.3);
    Path path = sampled(knots, 0.5);
    for (int i = 0; Knot& knot : path) {
        knot = knot + Knot{noise(i, 0, {26, 1, 1}), noise(i, 0, {26, 1, 2})} * (smoothstep(0, 30, i) * gnarl);
        wood.ball(knot.centre(), std::max(0.7, knot.radius * coreShare));
        ++i;
    }
    const int strands = floorInt(knots.front().radius * 0.75) + 2;
    for (int i = 0; i < strands; ++i)
        sculptStrand(wood, random, path, (i + random(-0.3, 0.3)) * tau / strands);
}

double barkTone(const Relief& wood, int x, int y, double open) {
    constexpr Noise noise{7};
    const Vec normal = wood.normal(x, y);
    const double sun =
        smoothstep(0.2, 1, dot(normal, toSun)) * (wood.shadowed(x, y, toSun, 14, 12) ? 0.35 : 1);
    const double moonlight = 1.5 * smoothstep(0.6, 0.95, normal.x);
    const double tone = 2.15 - (normal.x + normal.y) * 0.7 + 4 * sun * open + moonlight -
                        3.4 * wood.cavity(x, y, 1) + wood.at(x, y).tone + 0.5 * noise(x, y, {2, 5});
    const bool rim = !wood.solid(x - 1, y) && wood.solid(x + 2, y);
    return rim ? std::max(tone, 3.4 + open * (2.4 + noise(x, y, {9, 9, 4}))) : tone;
}

Skeleton placed(Skeleton tree, Vec scale, double footY) {
    for (Path& limb : tree.limbs)
        for (Knot& k : limb) k = {k.x * scale.x, footY + k.y * scale.y, k.radius * scale.y, k.z * scale.y};
    for (Crown& crown : tree.crowns)
        crown = {{crown.base.x * scale.x, footY + crown.base.y * scale.y}, crown.radii * scale.y};
    return tree;
}

void paintWood(Canvas& canvas, Random& random, const Ramp& bark, const Skeleton& tree) {
    Relief wood(canvas.area());
    Path boughs;
    for (const Path& limb : tree.limbs) {
        sculptLimb(wood, random, limb);
        for (const Knot knot : sampled(limb, 4)) boughs.push_back(knot);
    }
    sculptRoots(wood, random, tree.limbs.front());
    for (const Crown& crown : tree.crowns) sculptTwigs(wood, random, boughs, crown);

    const double footY = tree.limbs.front().front().y;
    for (const auto [x, y] : wood.area())
        if (wood.solid(x, y) && y <= footY + 1)
            canvas.set(x, y, bark(barkTone(wood, x, y, skyAbove(tree, x, y))));
}

}  // namespace art::plains
