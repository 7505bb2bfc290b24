// What the caverns' subjects share: the grid, the light and the ramps.
#pragma once

#include "kit/colour.hpp"

namespace art::caverns {

constexpr int cell = 32;

constexpr Vec toLight{-0.45, -0.75, 0.48};

/// The first colour is the inside of the rock, which every lit stone fades into.
constexpr Ramp rockRamp{0x0b0c1e, 0x12152b, 0x1b203b, 0x262f4f, 0x354565, 0x4b637d, 0x6f8f9c, 0xaccac4};

/// Nearly grey, since the level tints the distance to suit each region.
constexpr Ramp airRamp{0x100c24, 0x1c1c40, 0x2c3660, 0x405480, 0x5c7498, 0x8098ac, 0xb0b8bc, 0xe0dcd0};

constexpr Ramp limeGlow{0x0c1a1e, 0x142e28, 0x1e4630, 0x30643a, 0x4e8644, 0x7cac54, 0xb6d478, 0xecf8b8};
constexpr Ramp roseGlow{0x1c1034, 0x341650, 0x561e6c, 0x862a84, 0xbc4098, 0xec6cae, 0xffaccc, 0xffeaf0};
constexpr Ramp cyanGlow{0x0a1a34, 0x0e2c50, 0x12466c, 0x186c8c, 0x249cac, 0x48d0c8, 0x9cf4dc, 0xeafff4};
constexpr Ramp irisGlow{0x141240, 0x221c64, 0x342c8c, 0x4c44b4, 0x6c68d8, 0x9498f0, 0xc4ccff, 0xf4f4ff};

/// A colour of the air, in thirds of a step.
inline Colour airColour(double tone) {
    const double fine = std::round(tone * 3) / 3;
    return mix(airRamp(std::floor(fine)), airRamp(std::ceil(fine)), fine - std::floor(fine));
}

/// Added to a tone, it interlaces the edge between two bands that are `step` apart.
inline double interlace(int y, double step) { return alternate(y) * step * 0.2; }

}  // namespace art::caverns
