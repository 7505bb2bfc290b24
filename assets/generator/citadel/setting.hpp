// What all the pictures of the citadel agree on: the causeway's perspective, the mist and the ramps.
#pragma once

#include "kit/building.hpp"

namespace art::citadel {

constexpr int viewWidth = 640;
constexpr int viewHeight = 360;
/// The paving is in perspective and cannot repeat, so it is painted for a level of at most this width.
constexpr int levelWidth = 6400;

/// The row that the hero stands on, and the causeway's far and near edges.
constexpr int floorY = 300;
constexpr int farEdgeY = 284;
constexpr int nearEdgeY = 330;

/// The parallax of whatever stands on row `y` of the causeway: 0 on row 200, and 1 on the floor.
constexpr double parallaxAt(double y) { return (y - 200) / (floorY - 200); }

/// The chasm's mist is palest far off, where the sky lights it.
constexpr Colour farMist = rgb(0x7ca094);
constexpr Colour middleMist = rgb(0x52726f);
constexpr Colour nearMist = rgb(0x30484e);

constexpr Ramp slate{0x05080c, 0x0a1016, 0x111a22, 0x1a2730, 0x283a42, 0x3e585a, 0x6a8e84, 0xb4dcc4};
constexpr Ramp blackIron{0x04060a, 0x080c14, 0x0e141e, 0x161e2c, 0x222e3e, 0x384a58, 0x5e7c80, 0xa0c8bc};
constexpr Ramp bloodCloth{0x0a060c, 0x180a12, 0x280e18, 0x3c141e, 0x541c24, 0x70282a, 0x8c4038, 0xa86850};
constexpr Ramp embers{0x06080c, 0x2c1010, 0x5c1c12, 0x942c14, 0xd04c18, 0xf47c24, 0xffb448, 0xffe8a0};

/// Paler than any wall, for what the hero can use.
constexpr Ramp paleSlate{0x0a1016, 0x16222a, 0x24343c, 0x364c54, 0x4e686c, 0x72908c, 0xa4c4b4, 0xe0f8e0};

/// There is no gold here, so banners take its place in a palette.
constexpr int cloth = building::gold;

/// Fire shines through the haze that dims the stone.
inline building::Palette paletteAt(double haze) {
    return {slate.hazed(middleMist, haze), blackIron.hazed(middleMist, haze),
            bloodCloth.hazed(middleMist, haze), embers.hazed(middleMist, haze * 0.5)};
}

}  // namespace art::citadel
