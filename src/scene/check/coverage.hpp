// Warnings about art that does not cover what the camera will see.
#pragma once

#include "scene/scene.hpp"

namespace duskhorn {

/// Finds backdrops that run out, layers that never come into view or are always hidden, and places where
/// the clear colour shows. The scene must have been classified.
void checkCoverage(const Level& level, const Scene& scene, Diagnostics& diagnostics);

}  // namespace duskhorn
