// What all the pictures of the planets agree on: the sun, the ramps and the three distances of platforms.
#pragma once

#include <string>

#include "kit/colour.hpp"

namespace art::planets {

/// Off the screen, above and to the left.
inline const Vec toSun = unit({-0.78, -0.42, 0.42});

/// What things fade toward with distance.
constexpr Colour air = rgb(0x524a90);

constexpr Ramp rockRamp{0x0c0a20, 0x191636, 0x28224c, 0x3c3060, 0x584074, 0x845486, 0xbc748e, 0xf0a89c};
constexpr Ramp mossRamp{0x0a1428, 0x0f263c, 0x123c50, 0x175862, 0x227a76, 0x3ea28a, 0x7ccaa0, 0xcaecbc};
constexpr Ramp crystalRamp{0x101c44, 0x163a68, 0x1a6088, 0x2290a8, 0x3cc0c4, 0x7ce4d8, 0xc4faea, 0xffffff};
constexpr Ramp blossomRamp{0x1c1034, 0x38184c, 0x5c2260, 0x8a3074, 0xb84a86, 0xe07498, 0xf8a8b0, 0xffdcd0};

/// Each distance has its own tilesets, so that all are drawn at one size of pixel.
struct Distance {
    const char* name;
    int cell;  ///< The side of a tile.
    double haze;

    /// Shapes are designed for the nearest, whose cell is 64.
    constexpr double scale() const { return cell / 64.0; }
    Ramp seen(const Ramp& ramp) const { return ramp.hazed(air, haze); }
    std::string picture(const char* subject) const { return std::string("planets/") + name + '_' + subject; }
};

inline constexpr std::array distances{Distance{"near", 64, 0}, Distance{"middle", 32, 0.36},
                                      Distance{"far", 16, 0.6}};

}  // namespace art::planets
