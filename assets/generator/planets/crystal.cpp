#include "planets/crystal.hpp"

namespace art::planets {
namespace {

/// Lengths are shares of the cluster's height.
struct Shard {
    double aside;
    double lean;  ///< Degrees clockwise from upright.
    double size;
    double girth;
};

/// From back to front.
constexpr std::array<Shard, 6> shards{{{-0.1, -19, 0.68, 0.085},
                                       {0.12, 24, 0.6, 0.08},
                                       {0, 5, 1, 0.125},
                                       {-0.17, -42, 0.36, 0.06},
                                       {0.2, 47, 0.3, 0.055},
                                       {0.03, -10, 0.32, 0.07}}};

/// Three long faces, and the three of the point. `across` runs from -1 to 1.
double faceTone(double across, bool point) {
    if (across < -0.35) return point ? 6 : 4.2;
    if (across < 0.4) return point ? 5 : 2.9;
    return point ? 3 : 1.6;
}

void paintShard(Canvas& canvas, const Ramp& ramp, const Cluster& cluster, const Shard& shard) {
    const Vec root = cluster.foot + Vec{shard.aside * cluster.height};
    const double size = shard.size * cluster.height;
    const double girth = std::max(1.0, shard.girth * cluster.height);
    for (const auto [x, y] : areaAround(root, {size, size})) {
        const Vec p = centreOf(x, y) - root;
        const double up = dot(p, heading(shard.lean - 90));
        const double shaft = girth * mix(0.7, 1.1, up / size);
        const double half = std::min(shaft, (size - up) * 0.62);
        const double aside = dot(p, heading(shard.lean));
        if (up < -girth || std::abs(aside) >= half) continue;
        const double rise = (cluster.foot.y - y + aside * 0.8) / cluster.height;
        const double band = std::abs(rise - cluster.gleam) < 0.09 ? 1.3 : 0;
        const double edge = girth > 3 && std::abs(aside + 0.35 * half) < 0.5 ? 1.8 : 0;
        const double tone = faceTone(aside / half, half < shaft) + 1.5 * (up / size - 0.5) + band + edge;
        canvas.set(x, y, ramp(girth > 2 && aside > half - 1 ? 0.8 : tone + cluster.tone));
    }
}

}  // namespace

void paintCrystals(Canvas& canvas, const Ramp& ramp, const Cluster& cluster) {
    for (const Shard& shard : shards) paintShard(canvas, ramp, cluster, shard);
}

}  // namespace art::planets
