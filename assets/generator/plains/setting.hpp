// What all the pictures of the plains agree on: the screen's rows, the sun, the air and the shared ramps.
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
constexpr Ramp darkBark{0x0e0c20, 0x19152e, 0x271f3e, 0x382a4c, 0x52385a, 0x7a4c66, 0xb46c76, 0xeea28c};
constexpr Ramp greenLeaf{0x0c1226, 0x111f34, 0x163242, 0x1d484e, 0x2e625a, 0x528062, 0x8ea26c, 0xdcc688};

/// Paler than the wall and the trees, and cooler than the hero.
constexpr Ramp ruinRamp{0x14122a, 0x262444, 0x3a3860, 0x54507a, 0x746a92, 0xa088a4, 0xd8b0b0, 0xfce0c0};
constexpr Ramp mossRamp{0x0f2034, 0x143242, 0x1b464e, 0x285e5a, 0x427a62, 0x749a6c};

/// The fire of lanterns and doorways, and the cold light of shrines and runes.
constexpr Ramp lampRamp{0x140a1c, 0x34142a, 0x64222e, 0x9c3c30, 0xd46834, 0xf49c48, 0xffd078, 0xfff4c4};
constexpr Ramp spiritRamp{0x080c1c, 0x0e2038, 0x14405a, 0x1c6c80, 0x30a4ac, 0x64d8d0, 0xb0f8e8, 0xf4fff8};

}  // namespace art::plains
