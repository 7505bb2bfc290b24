// Art that repeats without end, both ways, along one axis. Any unit will do, if all arguments share it.
#pragma once

#include <cstdint>

#include "view/geometry.hpp"

namespace duskhorn {

/// `value` brought into [0, period), from either side of zero.
double wrap(double value, double period);

/// A run of copies, each one period after the last.
struct Copies {
    double begin = 0;  ///< Where the first one starts.
    std::int64_t count = 0;

    friend bool operator==(Copies, Copies) = default;
};

/// The copies of `art` that overlap `visible`. The cost is the same however far away `art` lies.
Copies visibleCopies(Interval art, double period, Interval visible);

}  // namespace duskhorn
