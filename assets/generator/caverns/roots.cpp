#include "caverns/roots.hpp"

#include "caverns/setting.hpp"
#include "caverns/subjects.hpp"
#include "kit/foliage.hpp"
#include "plains/wood.hpp"

namespace art::caverns {
namespace {

/// Grows upward from `from`, wandering `aside` and tapering to a thread.
Path limb(Random& random, Knot from, double aside, double reach) {
    Path path{from};
    for (int i = 1; i <= 6; ++i) {
        const double t = i / 6.0;
        const double sway = alternate(i) * reach * random(0, 0.04);
        path.push_back({from.x + aside * t * (2 - t) + sway, from.y - reach * t,
                        mix(from.radius, 0.7, std::pow(t, 1.3)), from.z});
    }
    return path;
}

Canvas greatRoot(int seed, double girth, int reach) {
    Random random(seed);
    const Ramp ramp = barkRamp.hazed(rgb(0x22382f), 0.42);
    Canvas canvas = hangingRoot({-260, 0, 260, reach + 80}, random, ramp, girth, reach);
    const Ramp moss = limeGlow.hazed(rgb(0x22382f), 0.5);
    Foliage foliage(canvas, random, moss);
    const Noise noise{seed};
    const Canvas bare = canvas;
    for (const auto [x, y] : bare.area()) {
        const bool underside = bare.painted(x, y) && !bare.painted(x, y + 1);
        if (underside && noise(x, y, {20, 40}) > 0.2 && random.chance(0.5))
            foliage.thread(centreOf(x, y), 6 + 44 * std::pow(random(), 2), 1.6);
    }
    return cropped(canvas);
}

}  // namespace

/// It is painted as a bare tree and then turned over, so the glow of the floor lights it from below.
Canvas hangingRoot(Area area, Random& random, const Ramp& ramp, double girth, double reach) {
    plains::Skeleton tree{{limb(random, {0, 0, girth}, reach * random(-0.06, 0.06), reach)}, {}};
    const Path trunk = tree.limbs.front();
    for (int i = 0; i < 6; ++i) {
        Knot fork = curveAt(trunk, 0.08 + i * 0.12);
        fork.radius *= 0.5;
        const double aside = alternate(i) * reach * random(0.08, 0.19);
        tree.limbs.push_back(limb(random, fork, aside, reach * random(0.22, 0.36)));
    }
    Canvas upright({area.left, -area.bottom, area.right, -area.top});
    plains::paintWood(upright, random, ramp, tree);
    Canvas canvas(area);
    for (const auto [x, y] : area) canvas.set(x, y, upright.at(x, -1 - y));
    return canvas;
}

Pictures paintRoots() {
    return {{"caverns/root_1", greatRoot(51, 27, 900)}, {"caverns/root_2", greatRoot(52, 19, 620)}};
}

}  // namespace art::caverns
