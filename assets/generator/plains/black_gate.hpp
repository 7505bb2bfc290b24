// The locked gate that leads to the citadel: black stone, chained iron, and a golden lock.
#pragma once

#include "kit/building.hpp"
#include "plains/setting.hpp"

namespace art::plains {

constexpr building::Arch gateway{0, floorY - 104, 56, 30};

/// The gable and its two towers about an empty `gateway`. The citadel shows them from the other side.
void sculptGatehouse(Relief& stone, Random& random);

}  // namespace art::plains
