// A value that changes evenly from stop to stop: a gradient's colour, a layer's tint or its pulse.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/color.hpp"

namespace duskhorn {

template <class T>
struct Stop {
    double at = 0;
    T value{};
};

/// In rising order.
template <class T>
using Ramp = std::vector<Stop<T>>;

inline double mix(double from, double to, double share) { return std::lerp(from, to, share); }

/// The end values run on. The ramp must have a stop.
template <class T>
T valueAt(const Ramp<T>& ramp, double at) {
    const auto after = std::ranges::upper_bound(ramp, at, {}, &Stop<T>::at);
    if (after == ramp.begin()) return after->value;
    const Stop<T>& before = *std::prev(after);
    if (after == ramp.end()) return before.value;
    return mix(before.value, after->value, (at - before.at) / (after->at - before.at));
}

}  // namespace duskhorn
