// How much art each layer needs for the camera's travel, and warnings where it has too little.
#pragma once

#include "scene/scene.hpp"

namespace duskhorn {

/// One axis of one layer, in view pixels, measured as its `position` is.
struct Reach {
    Interval needed;  ///< What is on screen at some camera.
    Interval held;    ///< One copy of the art, before any drift.
    double period = 0;
    double drift = 0;

    /// Whether any of the art is ever on screen.
    bool meets() const;
};

/// The pixels that it takes to cover a length.
double wholePixels(double length);

Reach reachOf(const SceneLayer& layer, const Scene& scene, Axis axis);

/// The table to hand an artist: for each layer, the size that it needs and the size that it has.
std::string sizesTable(const Scene& scene);

/// Finds backdrops that run out, layers that never come into view or are always hidden, and places where
/// the clear colour shows. The scene must have been classified.
void checkCoverage(const Level& level, const Scene& scene, Diagnostics& diagnostics);

}  // namespace duskhorn
