// Which pixel of the art each output pixel shows, along one axis: the one under its middle.
#pragma once

#include <cmath>

#include "view/geometry.hpp"

namespace duskhorn {

/// A middle that falls on the edge between two things belongs to the later one. This settles such ties
/// whichever way the arithmetic has rounded.
constexpr double pixelEpsilon = 1e-6;

/// The output pixels of `within` whose middles lie in `area`.
inline IntRange pixelsOf(Interval area, IntRange within) {
    const auto firstFrom = [&](double edge) {
        return static_cast<int>(
            std::ceil(std::clamp<double>(edge - pixelEpsilon - 0.5, within.begin, within.end)));
    };
    return {firstFrom(area.begin), firstFrom(area.end)};
}

struct Mapping {
    double origin = 0;  ///< Where the art's coordinate 0 lies on the screen.
    double rate = 1;    ///< Art pixels for each output pixel; negative if it is flipped.
    int zoom = 1;       ///< Output pixels for each of the art's, if that is whole and they line up; else 0.

    /// The art's coordinate at a place on the screen.
    double artAt(double position) const { return (position + pixelEpsilon - origin) * rate; }

    /// The art pixel that an output pixel shows.
    int shownAt(int pixel) const {
        const double art = artAt(pixel + 0.5);
        const auto whole = static_cast<int>(art);  // With the next line, much quicker than std::floor.
        return art < whole ? whole - 1 : whole;
    }

    /// The art pixels from the least to the greatest that these output pixels show.
    IntRange shownIn(IntRange pixels) const {
        const int first = shownAt(pixels.begin);
        const int last = shownAt(pixels.end - 1);
        return {std::min(first, last), std::max(first, last) + 1};
    }
};

/// Stretches `source`, which runs backward for a flip, over `area`.
Mapping mapOnto(Interval source, Interval area);

/// Output pixels, and art coordinates for their two outer edges.
struct Stretch {
    IntRange pixels;
    Interval source;
};

/// A graphics card blends art coordinates across a quad in `float`, so where a pixel's middle is very
/// near an art pixel's edge, the result would depend on where the quad was cut. This gives the first
/// stretch of `pixels` that can be drawn with every middle at least `margin` art pixels inside the art
/// pixel that it should show. At whole scales that is all of them.
Stretch safeStretch(const Mapping& mapping, IntRange pixels, double margin);

}  // namespace duskhorn
