// Turns a figure into pixel art: lights it, tidies the tones, adds the drawings, and inks the lines.
#pragma once

#include "kit/canvas.hpp"
#include "kit/march.hpp"

namespace art {

/// `cell` is in screen directions (y down) about the figure's origin. Throws if the figure overflows it.
Canvas inked(const Figure& figure, Area cell, Sampling sampling = {});

}  // namespace art
