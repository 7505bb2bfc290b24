// The roots of the great tree on the plains above.
#pragma once

#include "kit/canvas.hpp"
#include "kit/random.hpp"

namespace art::caverns {

constexpr Ramp barkRamp{0x0c0c18, 0x17151f, 0x242028, 0x352e30, 0x4a4238, 0x645c42, 0x868050, 0xb4b070};

/// A branching root that hangs from (0, 0), with the roof's row as the first of `area`.
Canvas hangingRoot(Area area, Random& random, const Ramp& ramp, double girth, double reach);

}  // namespace art::caverns
