// Fire, light and dust, painted flat over an inked figure. Places are in the figure's space, with y up.
#pragma once

#include "kit/canvas.hpp"
#include "kit/curve.hpp"

namespace art::creatures {

struct Fire {
    Path blobs;           ///< Each is hottest in its middle.
    double phase = 0;     ///< The flames repeat with each whole number.
    double heat = 1;      ///< Toward 0 it reddens and breaks up.
    double heading = 90;  ///< The way that the flames stream.
    double licks = 0.42;  ///< How far they tear the edges, downstream of the first blob.
};

void paintFire(Canvas& canvas, const Fire& fire);

/// A tongue of flame from `root`, for a `Fire` with the same heading.
Path tongueOf(Vec root, double radius, double size, double towards = 90);

/// A ball of fire that swells, rises and burns out as `age` runs from 0 to 1.
void paintBlast(Canvas& canvas, Vec centre, double radius, double age);

/// A four-pointed star with arms of `size` pixels, from the ramp's lightest colours.
void paintGlint(Canvas& canvas, Vec centre, double size, const Ramp& ramp);

/// Three steps of see-through light, behind what is painted.
void paintHalo(Canvas& canvas, Vec centre, double radius, Colour colour);

/// A cloud that rolls out `reach` pixels each way along the ground, and thins as `age` runs from 0 to 1.
void paintDust(Canvas& canvas, Vec centre, double reach, double age);

/// Specks that are thrown up and out, and fall.
void paintSpecks(Canvas& canvas, Vec centre, double reach, double age, const Ramp& ramp);

/// Grit that falls `drop` pixels from `top`. It repeats with each whole `phase`.
void paintTrickle(Canvas& canvas, Vec top, double spread, double drop, double phase);

}  // namespace art::creatures
