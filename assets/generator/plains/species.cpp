#include "plains/species.hpp"

#include "kit/foliage.hpp"
#include "plains/setting.hpp"

namespace art::plains {
namespace {

constexpr Ramp paleBark{0x14122a, 0x221f3e, 0x343052, 0x4a4468, 0x685a7e, 0x907492, 0xc498a0, 0xf4c4ac};
constexpr Ramp wineLeaf{0x160c24, 0x28102e, 0x42163a, 0x661e42, 0x92304a, 0xc04e50, 0xe47e5a, 0xfcb878};
constexpr Ramp silverLeaf{0x0e1430, 0x152444, 0x1c3a5a, 0x285670, 0x3c7480, 0x62968e, 0xa0b89c, 0xe4d4ac};
constexpr Ramp needles{0x080e20, 0x0c182e, 0x11263a, 0x173846, 0x225052, 0x3c6c5c, 0x729068, 0xc4b07c};

/// A place on a crown and a size, both in the crown's own radii.
struct Lobe {
    Vec offset;
    Vec size;
    double tone;
};

Crown partOf(const Crown& crown, const Lobe& lobe) {
    return {crown.base + Vec{lobe.offset.x * crown.radii.x, lobe.offset.y * crown.radii.y},
            {lobe.size.x * crown.radii.x, lobe.size.y * crown.radii.y}};
}

void paintLobes(Foliage& leaves, const Skeleton& tree, Vec clumpRadii, const std::vector<Lobe>& lobes) {
    for (const Crown& crown : tree.crowns) {
        for (const Lobe& lobe : lobes) {
            const Crown part = partOf(crown, lobe);
            leaves.canopy(part.base, part.radii, clumpRadii, lobe.tone);
        }
    }
}

/// A lock of willow: strings of leaves that arch out from one point and fall, each to its own length.
/// The leaves are broad and zigzag, because one-pixel upright stripes strobe when they scroll.
void paintTress(Canvas& canvas, Random& random, const Ramp& ramp, Knot top, double drop, double tone) {
    for (double aside = top.radius; aside >= -top.radius; aside -= 3) {
        const double u = aside / top.radius;
        const double fall = drop * (1 - 0.5 * u * u) * random(0.6, 1);
        const double stringTone = tone - u * 1.15 + random(-0.3, 0.3);
        for (int leaf = 0; leaf * 3 < fall; ++leaf) {
            const double down = leaf * 3 + random(0, 1.5);
            const double spread = std::sqrt(saturate((down + 4) / (top.radius * 1.6)));
            const Vec at{top.x + aside * spread + down * down * 0.0008, top.y + down};
            const Vec tip = at + Vec{alternate(leaf) * 1.2, 2.5};
            const Colour colour =
                ramp(stringTone + smoothstep(12, 0, down) - 1.9 * std::sqrt(down / fall) + random(-0.2, 0.2));
            const bool full = down < fall * 0.8;
            if (full) canvas.line(at + Vec{2, 1}, tip + Vec{2, 1}, ramp(stringTone - 2));
            if (full) canvas.line(at + Vec{1}, tip + Vec{1}, colour);
            canvas.line(at, tip, colour);
        }
    }
    Foliage(canvas, random, ramp)
        .clump(top.centre() + Vec{0, 2}, {top.radius * 0.9, top.radius * 0.6}, tone + 0.6);
}

/// Rows of tresses from the crown's skirt up to its top, so that each overlaps the one below.
void paintTresses(Canvas& canvas, Random& random, const Ramp& ramp, const Crown& crown, double tone) {
    const double size = 2.5 + crown.radii.x * 0.17;
    for (const double rise : {0.05, 0.55, 0.95}) {
        const double reach = std::sqrt(1.06 - rise * rise);
        for (double u = reach; u > -reach; u -= random(1.5, 2.3) * size / crown.radii.x) {
            const Knot top{crown.base.x + u * crown.radii.x,
                           crown.base.y - (rise - 0.3 * u * u + random(-0.1, 0.1)) * crown.radii.y, size};
            const double drop = crown.radii.y * mix(3.1, 1.2, rise) * random(0.6, 1.15);
            paintTress(canvas, random, ramp, top, drop, tone + rise * 1.2 - u * 0.9);
        }
    }
}

/// A fir's bough sags and then lifts its tip. Needles hang from it in a saw-edged fringe.
void paintBough(Canvas& canvas, Random& random, const Ramp& ramp, Vec root, Vec reach, double tone) {
    const Noise noise{random.seed()};
    const double size = length(reach);
    const double side = reach.x < 0 ? -1 : 1;
    for (double along = 0; along < size; along += 0.5) {
        const double t = along / size;
        const Vec at = root + Vec{reach.x * t, reach.y * t * (2.4 - 1.5 * t) + noise(along, 0, {5})};
        const double tooth = std::fmod(along / 4.5 + 0.4 * noise(along, 0, {7, 1, 2}) + 1, 1.0);
        const double fringe = (2.5 + size * 0.24) * std::sin(pi * mix(0.3, 0.97, t)) * mix(0.55, 1.1, tooth);
        const double lit = tone + 2.4 * t * t + 0.5 * noise(along, 0, {3, 1, 3});
        const Vec hang{side * 0.45, 1};
        canvas.line(at, at + hang * (fringe + 1), ramp(tone - 2.3));
        canvas.line(at, at + hang * (fringe * 0.7), ramp(lit - 1.2));
        canvas.line(at, at + hang * (fringe * 0.3 * tooth), ramp(lit));
    }
}

}  // namespace

void paintUmbrella(Canvas& canvas, Random& random, const Skeleton& tree, Distance distance) {
    Foliage leaves(canvas, random, greenLeaf.hazed(air, distance.haze));
    const Vec clump = Vec{11, 5.4} * std::sqrt(distance.scale);
    paintLobes(leaves, tree, clump, {{{0.06, 0.05}, {0.8, 0.7}, -0.9}});
    paintWood(canvas, random, darkBark.hazed(air, distance.haze), tree);
    for (const Crown& crown : tree.crowns) {
        for (int i = 0; i < crown.radii.x / 3; ++i) {
            const Vec top = crown.base + Vec{random(-0.9, 0.9) * crown.radii.x};
            leaves.thread(top, (6 + 38 * std::pow(random(), 3)) * distance.scale, 1);
        }
    }
    paintLobes(leaves, tree, clump,
               {{{-0.05, -0.65}, {0.62, 0.55}, 2.2},
                {{0.62, -0.2}, {0.46, 0.45}, 1.2},
                {{-0.5, -0.08}, {0.54, 0.5}, 2.3}});
}

void paintRoundTree(Canvas& canvas, Random& random, const Skeleton& tree, const Ramp& leaf, const Ramp& bark,
                    double scale) {
    Foliage leaves(canvas, random, leaf);
    const Vec clump = Vec{8.5, 6} * std::sqrt(scale);
    paintLobes(leaves, tree, clump, {{{0.05, 0.1}, {0.78, 0.9}, -0.6}});
    paintWood(canvas, random, bark, tree);
    paintLobes(
        leaves, tree, clump,
        {{{0, -0.5}, {0.66, 0.6}, 2.2}, {{0.55, -0.05}, {0.48, 0.5}, 1}, {{-0.52, -0.08}, {0.5, 0.52}, 2.3}});
}

void paintBeech(Canvas& canvas, Random& random, const Skeleton& tree, Distance distance) {
    paintRoundTree(canvas, random, tree, wineLeaf.hazed(air, distance.haze),
                   paleBark.hazed(air, distance.haze), distance.scale);
}

void paintWillow(Canvas& canvas, Random& random, const Skeleton& tree, Distance distance) {
    const Ramp ramp = silverLeaf.hazed(air, distance.haze);
    for (const Crown& crown : tree.crowns)
        paintTresses(canvas, random, ramp, partOf(crown, {{0.05, 0.55}, {0.8, 1}, 0}), 2.3);
    paintWood(canvas, random, darkBark.hazed(air, distance.haze), tree);
    for (const Crown& crown : tree.crowns) paintTresses(canvas, random, ramp, crown, 3.9);
}

void paintFir(Canvas& canvas, Random& random, const Skeleton& tree, Distance distance) {
    const Ramp ramp = needles.hazed(air, distance.haze);
    const Path& trunk = tree.limbs.front();
    const double height = trunk.front().y - trunk.back().y;
    paintWood(canvas, random, darkBark.hazed(air, distance.haze), tree);
    for (double up = 0.42; up < 1; up += mix(15, 7, up) * std::sqrt(distance.scale) / height) {
        const Vec root = curveAt(trunk, up).centre();
        const double span = 3 + height * 0.4 * (1 - up);
        // The long boughs reach sideways; the short ones point at the viewer, and hide the trunk.
        for (const double side : {1.0, -1.0, 0.55, -0.5, 0.12}) {
            const Vec reach{side * span * random(0.7, 1.1), span * random(0.3, 0.42) + 2};
            paintBough(canvas, random, ramp, root + Vec{-side * 2, random(-3, 3) * distance.scale}, reach,
                       3.1 + up * 1.1 - side * 1.0);
        }
    }
}

}  // namespace art::plains
