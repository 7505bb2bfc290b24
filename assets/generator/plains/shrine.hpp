// The waymarker shrine, which marks a checkpoint and so looks the same wherever it stands.
#pragma once

#include "kit/canvas.hpp"

namespace art::plains {

/// A stone lantern with a cold flame, on the floor at x = 0. The canvas has room for grass below the floor.
Canvas paintWaymarker(const Ramp& stone);

}  // namespace art::plains
