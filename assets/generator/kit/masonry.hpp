// What walls, ruins and ledges share: the light on dressed stone, turned stone, and ivy.
#pragma once

#include "kit/canvas.hpp"
#include "kit/rock.hpp"

namespace art {

/// Stone turned on a lathe: the profile gives the centre and radius at each height. `flutes` may be 0.
void sculptTurned(Relief& stone, const Path& profile, int flutes, double tone);

/// The tone of a pixel of stone, on an eight-step ramp. Below 0 where it wants an ink line.
double masonryTone(const Relief& stone, int x, int y);

/// A creeper that spills over whatever is painted below `from` and trails down it.
void paintIvy(Canvas& canvas, Random& random, const Ramp& ramp, Vec from, double spread);

}  // namespace art
