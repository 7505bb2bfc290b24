// Crystals, painted as flat faces: they glow from within, so the sun's light does not suit them.
#pragma once

#include "kit/canvas.hpp"

namespace art::planets {

struct Cluster {
    Vec foot;
    double height = 0;
    double tone = 0;    ///< Ramp steps added to every face.
    double gleam = -1;  ///< How far up a band of light has climbed, from 0 to 1.
};

/// A tall shard with lesser ones fanning out from its foot. It is about as wide as it is high.
void paintCrystals(Canvas& canvas, const Ramp& ramp, const Cluster& cluster);

}  // namespace art::planets
