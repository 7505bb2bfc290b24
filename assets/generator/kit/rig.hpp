// What figures are posed with: local frames, two-bone limbs and swaying chains. Angles are in degrees, y is
// up.
#pragma once

#include <vector>

#include "kit/geometry.hpp"

namespace art {

/// A local coordinate system: frame(forward, up, near) is that point in the figure's space.
struct Frame {
    Vec origin;
    Vec x{1, 0, 0};
    Vec y{0, 1, 0};
    Vec z{0, 0, 1};

    Vec operator()(double forward, double up, double near = 0) const {
        return origin + x * forward + y * up + z * near;
    }
    Frame at(double forward, double up, double near = 0) const {
        return {(*this)(forward, up, near), x, y, z};
    }

    /// A frame given in this one's coordinates.
    Frame holding(const Frame& inner) const {
        const auto direction = [&](Vec v) { return x * v.x + y * v.y + z * v.z; };
        return {origin + direction(inner.origin), direction(inner.x), direction(inner.y), direction(inner.z)};
    }

    /// Nose up.
    Frame pitched(double degrees) const {
        const Vec h = heading(degrees);
        return {origin, x * h.x + y * h.y, y * h.x - x * h.y, z};
    }
    /// Nose toward the viewer.
    Frame turned(double degrees) const {
        const Vec h = heading(degrees);
        return {origin, x * h.x + z * h.y, y, z * h.x - x * h.y};
    }
    /// Top toward the viewer.
    Frame rolled(double degrees) const {
        const Vec h = heading(degrees);
        return {origin, x, y * h.x + z * h.y, z * h.x - y * h.y};
    }
};

/// The angle that `heading` would turn into this direction.
inline double headingOf(Vec direction) { return std::atan2(direction.y, direction.x) * 360 / tau; }

/// x runs along the bone; y is the front of a limb that hangs down.
inline Frame bone(Vec from, Vec to) {
    const Vec x = unit(to - from);
    const Vec y = unit(cross({0, 0, 1}, x));
    return {from, x, y, cross(x, y)};
}

/// The middle joint of two bones that reach from `root` toward `end`, bent forward like a knee.
inline Vec kneeBetween(Vec root, Vec end, double upper, double lower) {
    const double reach = std::min(length(end - root), upper + lower - 0.01);
    const double along = (upper * upper - lower * lower + reach * reach) / (2 * reach);
    return bone(root, end)(along, std::sqrt(std::max(0.0, upper * upper - along * along)));
}

/// As `kneeBetween`, but bent backward.
inline Vec elbowBetween(Vec root, Vec end, double upper, double lower) {
    const Vec knee = kneeBetween(root, end, upper, lower);
    const Vec front = bone(root, end).y;
    return knee - front * (2 * dot(knee - root, front));
}

/// Turns what it holds about `pivot`, nose up, and then moves it by `shift`.
inline Frame tumbled(Vec pivot, double degrees, Vec shift = {}) {
    return Frame{pivot + shift}.pitched(degrees).at(-pivot.x, -pivot.y, -pivot.z);
}

/// A wave travelling down a chain. It repeats with each whole `phase`, so loops close exactly.
struct Sway {
    double rootHeading = 0;
    double tipHeading = 0;
    double swing = 0;
    double phase = 0;
    double waves = 0.7;  ///< Along the chain's length.
};

/// The joints of a trailing chain: a tail, a lock of hair, a fold of cloth.
inline std::vector<Vec> trail(Vec root, double size, const Sway& sway, int links = 5) {
    std::vector<Vec> joints{root};
    for (int i = 0; i < links; ++i) {
        const double t = (i + 0.5) / links;
        const double swing = sway.swing * (0.3 + t) * wave(sway.phase - t * sway.waves);
        joints.push_back(joints.back() +
                         heading(mix(sway.rootHeading, sway.tipHeading, t) + swing) * (size / links));
    }
    return joints;
}

}  // namespace art
