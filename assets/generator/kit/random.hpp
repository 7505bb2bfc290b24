// Repeatable chance: a hash, a stream of random numbers, and noise that tiles sideways.
#pragma once

#include "kit/geometry.hpp"

namespace art {

/// From 0 up to 1, the same for the same arguments everywhere.
double hash(int x, int y, int seed);

/// Draw at most once in an expression, or else inside braces: C++ evaluates a braced list from left to
/// right, but leaves the order of arguments and operands to the compiler.
class Random {
public:
    explicit Random(int seed) : m_seed(seed) {}

    double operator()(double from = 0, double to = 1) { return mix(from, to, hash(m_drawn++, 77, m_seed)); }
    bool chance(double probability) { return (*this)() < probability; }
    int below(int limit) { return floorInt((*this)() * limit); }
    int seed() { return below(9999); }

private:
    int m_seed;
    int m_drawn = 0;
};

/// The size in pixels of a noise's features. Different salts give unrelated patterns.
struct Grain {
    double width = 1;
    double height = 1;
    int salt = 0;
};

/// Noise that repeats every `period` pixels in x, so that a picture of that width tiles.
struct Noise {
    int seed = 0;
    int period = 4096;

    /// About -1 to 1.
    double operator()(double x, double y, Grain grain) const;
    double fractal(double x, double y, Grain grain, int octaves) const;

    /// Cuts the plane into cells, each a randomly tilted plane, and returns the height of the one at (x, y).
    /// `relief` is the greatest rise across a cell in x and in y, and the greatest offset in z.
    double facets(double x, double y, Grain grain, Vec relief) const;
};

}  // namespace art
