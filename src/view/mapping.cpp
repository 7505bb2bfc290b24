#include "view/mapping.hpp"

namespace duskhorn {

Mapping mapOnto(Interval source, Interval area) {
    const double step = area.length() / source.length();
    const double origin = area.begin - source.begin * step;
    const auto isWhole = [](double value) {
        return std::abs(value) < 1e9 && value == static_cast<int>(value);
    };
    return {origin, 1 / step, isWhole(step) && isWhole(origin) ? std::abs(static_cast<int>(step)) : 0};
}

Stretch safeStretch(const Mapping& mapping, IntRange pixels, double margin) {
    const auto edges = [&] { return Interval{mapping.artAt(pixels.begin), mapping.artAt(pixels.end)}; };
    if (mapping.zoom > 0 && mapping.zoom * margin < 0.5) return {pixels, edges()};
    // One art pixel is all one colour, and its middle is safe however far it is stretched.
    if (const IntRange shown = mapping.shownIn(pixels); shown.length() == 1)
        return {pixels, {shown.begin + 0.5, shown.begin + 0.5}};

    const auto depthOf = [&](int pixel) {
        const double art = mapping.artAt(pixel + 0.5);
        return art - std::floor(art);
    };
    // How far the middles lie into their art pixels, from the least to the most.
    Interval depths{depthOf(pixels.begin), depthOf(pixels.begin)};
    int end = pixels.begin + 1;
    for (; end < pixels.end; ++end) {
        const double depth = depthOf(end);
        const Interval wider = hull(depths, {depth, depth});
        if (wider.length() > 1 - 2 * margin) break;
        depths = wider;
    }
    pixels.end = end;
    return {pixels, edges() + (0.5 - (depths.begin + depths.end) / 2)};
}

}  // namespace duskhorn
