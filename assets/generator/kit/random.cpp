#include "kit/random.hpp"

#include <cstdint>

namespace art {
namespace {

/// A whole number of features must fit the period.
int featuresAcross(int period, Grain grain) { return std::max(1, roundInt(period / grain.width)); }

}  // namespace

double hash(int x, int y, int seed) {
    std::uint32_t h = static_cast<std::uint32_t>(x) * 0x8da6b343U ^
                      static_cast<std::uint32_t>(y) * 0xd8163841U ^
                      static_cast<std::uint32_t>(seed) * 0xcb1ab31fU;
    h = (h ^ h >> 16) * 0x7feb352dU;
    h = (h ^ h >> 15) * 0x846ca68bU;
    return ((h ^ h >> 16) >> 8) / 16777216.0;
}

double Noise::operator()(double x, double y, Grain grain) const {
    const int columns = featuresAcross(period, grain);
    const double u = x * columns / period;
    const double v = y / grain.height;
    const int i = floorInt(u);
    const int j = floorInt(v);
    const auto corner = [&](int right, int down) {
        return hash(wrap(i + right, columns), j + down, seed * 131 + grain.salt) * 2 - 1;
    };
    const double across = smoothstep(0, 1, u - i);
    return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
               smoothstep(0, 1, v - j));
}

double Noise::fractal(double x, double y, Grain grain, int octaves) const {
    double sum = 0;
    double gain = 0.62;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += gain * (*this)(x + octave * 17, y + octave * 31, grain);
        grain = {grain.width / 2, grain.height / 2, grain.salt + 19};
        gain /= 2;
    }
    return sum;
}

double Noise::facets(double x, double y, Grain grain, Vec relief) const {
    const int columns = featuresAcross(period, grain);
    const Vec at{x * columns / period, y / grain.height};
    double nearest = 9;
    double height = 0;
    for (const Point cell : areaAround(at, {1, 1})) {
        const auto die = [&](int n) {
            return hash(wrap(cell.x, columns), cell.y, seed * 137 + grain.salt * 7 + n);
        };
        const Vec offset = at - Vec{cell.x + die(0), cell.y + die(1)};
        if (length(offset) >= nearest) continue;
        nearest = length(offset);
        height = dot(relief, {(die(2) * 2 - 1) * offset.x, (die(3) * 2 - 1) * offset.y, die(4) * 2 - 1});
    }
    return height;
}

}  // namespace art
