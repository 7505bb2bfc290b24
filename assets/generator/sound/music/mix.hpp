// Turns a score into stereo sound: plays each part, sets its level by measurement, and adds the hall.
#pragma once

#include "sound/music/score.hpp"

namespace art::sound {

/// One part alone and dry, at its seat's level.
Channels perform(const Part& part);

/// The score with its tails folded round to the start, so that it repeats without a seam.
Channels mixLoop(const Score& score);

/// The score played once, and faded out over the `tail` seconds after its last bar.
Channels mixOnce(const Score& score, double tail);

}  // namespace art::sound
