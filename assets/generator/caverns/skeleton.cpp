// The leviathan of the great hall, lying on a shelf of rock with its head turned back.
#include "caverns/mushroom.hpp"
#include "caverns/setting.hpp"
#include "caverns/skull.hpp"
#include "caverns/stone.hpp"
#include "caverns/subjects.hpp"
#include "kit/building.hpp"
#include "kit/foliage.hpp"

namespace art::caverns {
namespace {

using building::sculptRod;

constexpr Area area{-380, 50, 680, 420};
constexpr double groundY = 300;

constexpr Ramp boneRamp{0x0a0e26, 0x121a3a, 0x1c2a50, 0x284066, 0x38607e, 0x528898, 0x80b8b2, 0xc4ecd4};
constexpr Colour hallAir = rgb(0x1a4660);

Path spine() {
    return sampled({{548, 214, 8},
                    {492, 166, 8},
                    {420, 126, 9},
                    {320, 110, 10},
                    {210, 118, 9.5},
                    {105, 146, 8.5},
                    {10, 190, 7.5},
                    {-75, 244, 6},
                    {-165, 278, 5},
                    {-250, 272, 3.6},
                    {-305, 236, 2.4}},
                   1);
}

void sculptVertebra(Relief& bones, Random& random, Knot at, Vec along) {
    const Vec up{-along.y, along.x};
    const auto knot = [&](double forward, double rise, double radius, double z) {
        const Vec p = at.centre() + (along * forward + up * rise) * at.radius;
        return Knot{p.x, p.y, radius * at.radius, z};
    };
    sculptRod(bones, {knot(-0.5, 0, 0.72, 0), knot(0.5, 0, 0.72, 0)}, -0.3);
    for (const double end : {-0.6, 0.6})
        sculptRod(bones, {knot(end, -0.62, 0.33, 4), knot(end, 0, 0.36, 6), knot(end, 0.62, 0.33, 4)}, 0);
    sculptRod(bones, {knot(0, 0.6, 0.55, 2), knot(0.25, 1.7, 0.34, 2), knot(0.9, random(2.4, 3.2), 0.1, 2)},
              0);
}

void sculptRibs(Relief& bones, Knot at, bool broken) {
    const double drop = groundY - at.y;
    const auto knot = [&](double bow, double down, double girth, double z) {
        return Knot{at.x + bow * drop * 0.24, at.y + down * drop, girth * (2.8 + drop * 0.018), z};
    };
    Path rib{knot(0, 0.01, 1, 9), knot(-0.55, 0.13, 0.85, 12), knot(-1, 0.42, 1.15, 14),
             knot(-0.8, 0.72, 0.9, 12), knot(-0.2, 1, 0.5, 8)};
    if (broken) {
        rib.pop_back();
        rib.back() = knot(-1.05, 0.54, 0.1, 14);
    }
    sculptRod(bones, rib, 0);
    // A raised keel makes a rib a blade and not a pipe.
    for (Knot& k : rib) k = {k.x - k.radius * 0.7, k.y - 1, k.radius * 0.45, k.z + k.radius * 0.6};
    sculptRod(bones, rib, 0);
    sculptRod(bones,
              {knot(0, 0, 0.7, -30), knot(0.5, 0.17, 0.7, -30), knot(0.75, 0.46, 0.75, -30),
               knot(0.4, 1, 0.3, -30)},
              0, farBone);
}

void sculptLeg(Relief& bones) {
    const auto longBone = [&](Vec from, Vec to, double girth) {
        const auto knot = [&](double t, double share) {
            return Knot{mix(from.x, to.x, t), mix(from.y, to.y, t), girth * share, from.z};
        };
        sculptRod(bones, {knot(0, 1.5), knot(0.2, 0.95), knot(0.5, 0.8), knot(0.8, 0.95), knot(1, 1.4)}, 0);
        bones.ball(to + Vec{girth * 0.7, girth * 0.7, from.z + 2}, girth);
    };
    sculptRod(bones, {{-22, 214, 3, 10}, {4, 198, 12, 8}, {34, 182, 14, 8}, {64, 172, 4, 10}}, 0);
    longBone({16, 202, 22}, {72, 244}, 7);
    longBone({68, 254, 16}, {4, 282}, 5);
    for (const double toe : {0.0, 1.0, 2.0})
        sculptRod(bones,
                  {{2, 286, 4, 22 + toe * 4},
                   {34 - toe * 7, 284 + toe * 4, 3.4, 22 + toe * 4},
                   {62 - toe * 12, 298, 0.6, 22 + toe * 4}},
                  0);
}

Relief sculptSkeleton(Random& random) {
    Relief bones(area);
    const Path back = spine();
    for (int i = 8, count = 0; i + 6 < countOf(back); ++count) {
        const Knot at = clampedAt(back, i);
        sculptVertebra(bones, random, at, unit(clampedAt(back, i + 4).centre() - at.centre()));
        if (at.x < 425 && at.x > 125 && count % 2 == 0) sculptRibs(bones, at, count % 10 == 4);
        i += floorInt(at.radius * 1.95);
    }
    sculptLeg(bones);
    sculptSkull(bones, random);
    return bones;
}

Colour boneColour(const Relief& bones, int x, int y) {
    constexpr Noise noise{9};
    const Surface& surface = bones.at(x, y);
    const Vec normal = bones.normal(x, y);
    if (surface.owner == farBone) return mix(boneRamp(normal.x < -0.5 ? 4 : 2), hallAir, 0.5);
    const double ember = smoothstep(19, 0, length(centreOf(x, y) - eye));
    if (surface.owner == socket && ember > 0.06) return roseGlow(ember * 4.2 + interlace(y, 1));
    if (std::min(bones.z(x + 1, y), bones.z(x, y + 1)) < surface.z - 9) return boneRamp(1);

    const double key =
        bones.shadowed(x, y, toLight, 10, 14) ? 0 : smoothstep(0.05, 0.95, dot(normal, toLight));
    const double reach = 1 - 0.5 * smoothstep(170, 300, y) * smoothstep(420, 380, x);
    const bool crack = std::abs(noise.fractal(x, y, {20, 16}, 3)) < 0.025 && noise(x, y, {26, 26, 1}) > 0;
    return boneRamp(2.2 + 4.5 * key * reach + 1.6 * smoothstep(0.55, 0.95, normal.x) + surface.tone -
                    2.5 * bones.cavity(x, y, 2) + 0.35 * noise(x, y, {5, 7, 2}) - (crack ? 1.8 : 0));
}

/// Rags of moss and beaded threads, hanging behind the ribs.
void paintRags(Canvas& canvas, Random& random) {
    constexpr Noise noise{5};
    const Ramp ramp = cyanGlow.hazed(hallAir, 0.4);
    Foliage foliage(canvas, random, ramp);
    for (const Knot knot : sampled(spine(), 1)) {
        if (knot.x > 480 || knot.x < -40) continue;
        foliage.thread(knot.centre(), 40 * noise.fractal(knot.x, 0, {17}, 2) + random(8, 22), 0);
        if (!random.chance(0.07)) continue;
        const Vec bead = knot.centre() + Vec{0, 16 + 55 * std::pow(random(), 2.5)};
        canvas.line(knot.centre(), bead, cyanGlow(3));
        canvas.line(bead, bead + Vec{0, 1}, cyanGlow(6));
    }
}

/// It has an underside, since the camera passes both above and below it.
Canvas shelf(Random& random) {
    Relief rock(area);
    for (double x = -330; x < 640; x += random(14, 34)) {
        const double bulk = 0.4 + 0.6 * smoothstep(500, 300, std::abs(x - 155));
        const Knot root{x, groundY + 22, 24 * bulk, -12};
        sculptDripstone(rock, random, root, root.y + bulk * random(50, 95));
        for (const double y : {12.0, 30 * bulk}) {
            const Vec centre{x + random(-8, 8), groundY + y + random(-5, 5), random(0, 6)};
            const Vec radii{random(18, 32), random(12, 19)};
            sculptCrag(rock, random.seed(), centre, radii);
        }
    }
    return litStone(rock, boneRamp.hazed(hallAir, 0.4), -0.9);
}

}  // namespace

Pictures paintSkeleton() {
    Random random(7);
    Canvas canvas(area);
    paintRags(canvas, random);
    const Relief bones = sculptSkeleton(random);
    Canvas lit(area);
    for (const auto [x, y] : area)
        if (bones.solid(x, y)) lit.set(x, y, boneColour(bones, x, y));
    lit.removeOrphans();
    canvas.draw(lit);
    paintMushroom(canvas, roseGlow, {eye + Vec{-1, 7}, 12, 6, 1});
    paintMushroom(canvas, roseGlow, {eye + Vec{7, 5}, 6, 3, 1});
    canvas.draw(shelf(random));
    return {{"caverns/skeleton", cropped(canvas)}};
}

}  // namespace art::caverns
