// What the air does: clouds, mist, and the light of a lamp.
#pragma once

#include "kit/canvas.hpp"
#include "kit/random.hpp"

namespace art::weather {

struct Cloud {
    double x;
    double base;
    double length;
    double height;
};

struct CloudStyle {
    Ramp ramp;
    Vec toLight;     ///< Light from above makes a bank on the horizon, and from below a cloud overhead.
    double depth;    ///< Pixels of vapour that light can cross.
    double stretch;  ///< A puff's width over its height: near 1 is cauliflower, 3 is combed by the wind.
    double wisps;    ///< Streaks drawn out of the base, for each 100 pixels of length.
};

/// A strip that tiles, without its empty rows. A cloud is a stack of shelves, and a shelf a heap of puffs.
Canvas paintCloudBand(Area area, int seed, const CloudStyle& style, const std::vector<Cloud>& clouds);

/// Thickens from row `top` until it hides everything at row `full`.
struct Mist {
    Colour colour;
    double top;
    double full;
};

void addMist(Canvas& canvas, const Mist& mist);

struct Lamp {
    Vec at;
    Vec reach;
    Colour colour;
};

/// Brightens what is painted near the lamp. Pale pixels gain most, so the modelling survives.
void castGlow(Canvas& canvas, const Lamp& lamp);

/// Fills the clear pixels near the lamp with rings of its colour, at most `opacity` strong.
void addHalo(Canvas& canvas, const Lamp& lamp, double opacity);

}  // namespace art::weather
