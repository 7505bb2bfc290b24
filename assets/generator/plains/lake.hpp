// The lake, in two pictures whose rows a level can slide: reflections to ripple, and glints to recede.
#pragma once

#include "kit/canvas.hpp"

namespace art::plains {

/// The picture above the shore, squashed, broken up and cooled. It is opaque and tiles, so no gap can open.
Canvas lakeBelow(const Canvas& shore);

/// Streaks one row high, which survive any sliding of the rows. The nearer ones are longer and fewer.
Canvas lakeGlints();

}  // namespace art::plains
