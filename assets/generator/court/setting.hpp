// What all the pictures of the court agree on: its size, where its doors are, and the shared ramps.
#pragma once

#include "kit/colour.hpp"

namespace art::court {

constexpr int levelWidth = 2560;
constexpr int levelHeight = 360;

/// The row where the back wall meets the paving.
constexpr int wallY = 224;

constexpr int westGateX = 130;
constexpr int vaultX = 1330;
constexpr int eastGateX = 2430;

/// Warm in the moonlight and blue in the shade.
constexpr Ramp sandstone{0x0c1028, 0x181e3e, 0x292f54, 0x434466, 0x675c74, 0x947c80, 0xc4a68e, 0xf0dab0};
constexpr Ramp leafRamp{0x060e20, 0x0a1c30, 0x0f2e3e, 0x16444a, 0x225e54, 0x3c7c60, 0x6ca074, 0xb4cc98};
constexpr Ramp blossomRamp{0x141434, 0x2a2050, 0x48306c, 0x704486, 0x9c609e, 0xc888b4, 0xe8b4cc, 0xfce4e8};

constexpr Colour lamplight = rgb(0xffb060);

/// What leaks through the gates: the plains' dusk and the citadel's storm.
constexpr Colour duskLight = rgb(0xf898a0);
constexpr Colour stormLight = rgb(0x98ecb8);

}  // namespace art::court
