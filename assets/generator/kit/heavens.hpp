// What moons and planets share: places on a sphere, and craters.
#pragma once

#include <vector>

#include "kit/random.hpp"

namespace art {

/// The point of the unit sphere that is seen at `p`, inside the unit disc. It is also the normal there.
inline Vec onSphere(Vec p) { return {p.x, p.y, std::sqrt(1 - dot(p, p))}; }

/// Where to look up a flat texture. Stereographic, so that features crowd toward the limb.
inline Vec mapOf(Vec normal, double radius) { return normal * (radius / (1 + normal.z)); }

/// On the unit sphere.
struct Crater {
    Vec at;
    double size;
};

/// At most `count`, none touching. At `size` 1 the largest are a fifth of the sphere's width.
std::vector<Crater> scatterCraters(int seed, int count, double size);

/// A dark floor, a wall lit on the side that faces the light, and a raised lip lit on the other.
double craterTone(const Crater& crater, Vec normal, Vec toLight, double raggedness);

}  // namespace art
