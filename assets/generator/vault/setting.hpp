// The vault's ramps and its projection. In a model, x runs along the columns, y along the rows and z upward.
#pragma once

#include "kit/colour.hpp"

namespace art::vault {

constexpr Ramp marble{0x16143a, 0x2a275a, 0x433f7c, 0x625e9c, 0x8884ba, 0xb0acd4, 0xd6d2e8, 0xf8f2f0};
constexpr Ramp lapis{0x0b0e30, 0x111a4c, 0x18286c, 0x1f388a, 0x294ca6, 0x3864c0, 0x5486d8, 0x8ab4ec};
constexpr Ramp gold{0x24162e, 0x46293a, 0x6e4640, 0x986c46, 0xc0964e, 0xe0be64, 0xf6e094, 0xfffadc};
constexpr Ramp bedrock{0x0c0a24, 0x161236, 0x221c4c, 0x322862, 0x463678, 0x5e4890, 0x8060a8, 0xb084c4};
constexpr Ramp moss{0x0a1430, 0x0d2440, 0x103850, 0x14505e, 0x1c6c6e, 0x2e8e80, 0x5cb898, 0xa8e8bc};
constexpr Ramp spirit{0x0e2454, 0x10407a, 0x12649c, 0x188cb8, 0x2cb6d0, 0x62dce0, 0xacf6ec, 0xf0fffa};
constexpr Ramp blossom{0x241450, 0x42206e, 0x682e90, 0x9440ac, 0xc05cc4, 0xe488d8, 0xfabce8, 0xfff0fa};
constexpr Colour air = rgb(0x241c58);

/// A cell reaches this far from its middle along x and y, which makes a diamond of 80 by 40 pixels.
constexpr double halfCell = 20;

constexpr Vec onScreen(Vec p) { return {p.x - p.y, (p.x + p.y) / 2 - p.z}; }

/// The place at height `z` that shows at `pixel`.
constexpr Vec under(Vec pixel, double z = 0) {
    return {pixel.y + z + pixel.x / 2, pixel.y + z - pixel.x / 2, z};
}

inline double fromAxis(Vec p) { return length({p.x, p.y}); }

/// How far out the square through `p` is.
inline double squareOf(Vec p) { return std::max(std::abs(p.x), std::abs(p.y)); }

/// From 0 up to `period`, for negative numbers too.
inline double within(double v, double period) { return v - period * std::floor(v / period); }

/// A place on a ramp, before it is lit.
struct Paint {
    const Ramp* ramp = &marble;
    double tone = 0;

    Colour colour() const { return (*ramp)(tone); }
};

}  // namespace art::vault
