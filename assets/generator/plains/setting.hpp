// What all the pictures of the plains agree on: the screen's rows, the sun, the air and the ground's ramps.
#pragma once

#include "kit/colour.hpp"

namespace art::plains {

constexpr int viewWidth = 640;
constexpr int viewHeight = 360;

/// The row that the hero stands on.
constexpr int floorY = 300;

/// The far shore of the lake, where the mountains end.
constexpr int shoreY = 256;

/// Low, and off the screen to the left. Pictures are lit for it, so a level should not flip them.
inline const Vec toSun = unit({-0.86, -0.3, 0.3});

/// What things on the ground fade toward with distance.
constexpr Colour air = rgb(0x626ca4);

constexpr Ramp grassRamp{0x0a1224, 0x0f2034, 0x143242, 0x1b464e, 0x285e5a, 0x427a62, 0x749a6c, 0xbcba80};
constexpr Ramp stoneRamp{0x0a0a1a, 0x15142c, 0x201e3c, 0x2f2a4e, 0x443a62, 0x644c76, 0x966884, 0xd09290};

}  // namespace art::plains
