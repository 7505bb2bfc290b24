// The back wall of the court, from gate to gate: arcades, a colonnade, a balustrade and a great window.
#pragma once

#include "kit/canvas.hpp"

namespace art::court {

/// As wide as the level, and ending at `wallY`.
Canvas paintBackWall();

}  // namespace art::court
