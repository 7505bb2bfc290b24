// Smooth curves through a few keys: the way every silhouette and every motion is specified.
#pragma once

#include <cstddef>
#include <vector>

#include "kit/geometry.hpp"

namespace art {

template <class T>
T catmullRom(T a, T b, T c, T d, double t) {
    return b + ((c - a) + ((a * 2 - b * 5 + c * 4 - d) + ((b - c) * 3 + d - a) * t) * t) * (t / 2);
}

template <class T>
int countOf(const std::vector<T>& items) {
    return static_cast<int>(items.size());
}

/// The item at `i`, or the nearer end when `i` is outside the list.
template <class T>
const T& clampedAt(const std::vector<T>& items, int i) {
    return items[static_cast<std::size_t>(std::clamp(i, 0, countOf(items) - 1))];
}

/// The curve from key `i` (t = 0) to the next (t = 1).
template <class T>
T segmentAt(const std::vector<T>& keys, int i, double t) {
    return catmullRom(clampedAt(keys, i - 1), clampedAt(keys, i), clampedAt(keys, i + 1),
                      clampedAt(keys, i + 2), t);
}

/// An open curve through evenly spaced keys, `t` from 0 to 1.
template <class T>
T curveAt(const std::vector<T>& keys, double t) {
    const double along = t * (countOf(keys) - 1);
    return segmentAt(keys, floorInt(along), along - std::floor(along));
}

/// A closed curve through evenly spaced keys, of period 1.
template <class T>
T loopAt(const std::vector<T>& keys, double t) {
    const double along = t * countOf(keys);
    const auto key = [&](int ahead) { return clampedAt(keys, wrap(floorInt(along) + ahead, countOf(keys))); };
    return catmullRom(key(-1), key(0), key(1), key(2), along - std::floor(along));
}

/// A point on the centre line of something round, and its radius there.
struct Knot {
    double x = 0;
    double y = 0;
    double radius = 0;
    double z = 0;

    constexpr Vec centre() const { return {x, y, z}; }
    constexpr Knot operator+(Knot o) const { return {x + o.x, y + o.y, radius + o.radius, z + o.z}; }
    constexpr Knot operator*(double k) const { return {x * k, y * k, radius * k, z * k}; }
    constexpr Knot operator-(Knot o) const { return *this + o * -1; }
};

using Path = std::vector<Knot>;

/// The curve through `knots`, sampled about every `step` pixels.
inline Path sampled(const Path& knots, double step) {
    Path path;
    for (int i = 0; i + 1 < countOf(knots); ++i) {
        const Knot span = clampedAt(knots, i + 1) - clampedAt(knots, i);
        const double samples = std::max(1.0, std::floor(length({span.x, span.y}) / step));
        for (int j = 0; j < samples; ++j) {
            path.push_back(segmentAt(knots, i, j / samples));
            path.back().radius = std::max(path.back().radius, 0.3);
        }
    }
    path.push_back(knots.back());
    return path;
}

}  // namespace art
