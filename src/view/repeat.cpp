#include "view/repeat.hpp"

#include <cmath>

namespace duskhorn {

double wrap(double value, double period) {
    const double rest = std::fmod(value, period);  // Exact, but it keeps the sign of `value`.
    if (rest >= 0) return rest;
    return rest + period < period ? rest + period : 0;  // A tiny negative rest is lost in the sum.
}

Copies visibleCopies(Interval art, double period, Interval visible) {
    // The first copy is the last to start before the visible range plus one period, less its length.
    const double latest = visible.begin - art.length() + period;
    const double begin = latest - wrap(latest - art.begin, period);
    const double count = std::ceil((visible.end - begin) / period);
    return {begin, static_cast<std::int64_t>(std::max(count, 0.0))};
}

}  // namespace duskhorn
