// The thrower's missile, which is seen both in its hand and in the air.
#pragma once

#include "kit/figure.hpp"

namespace art::creatures {

/// From the pot's middle to its mouth, along the frame's y.
constexpr double firepotMouth = 7;

void addFirepot(Figure& figure, const Frame& pot);

}  // namespace art::creatures
