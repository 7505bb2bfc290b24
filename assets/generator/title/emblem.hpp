// The game's emblem, which the logo and the icon share: the setting sun between two horns.
#pragma once

#include "kit/canvas.hpp"
#include "kit/curve.hpp"

namespace art::title {

constexpr Colour ink = rgb(0x0c0818);

/// Barred toward its foot, as the sky's copper bars are.
void paintSun(Canvas& canvas, Vec centre, double radius);

/// The horn on the right and its mirror image in x = 0, joined by a jewelled boss, and outlined.
void paintHorns(Canvas& canvas, const Path& horn, double ridge);

}  // namespace art::title
