// The three ways through the back wall. Each is painted about x = 0, standing on `wallY`.
#pragma once

#include "kit/canvas.hpp"

namespace art::court {

/// The back of the plains' black doors, with the dusk leaking between them.
Canvas paintWestGate();

/// A small temple, whose lit stair goes down.
Canvas paintVaultPorch();

/// A horned arch with its portcullis up, full of the citadel's green mist.
Canvas paintEastGate();

}  // namespace art::court
