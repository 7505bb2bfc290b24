// A second opinion on every pixel: the documented rule, applied one pixel at a time on the CPU.
// It shares the JSON reader with the game, and nothing of its math, quads or blending.
#pragma once

#include <filesystem>

#include "scene/pictures/picture.hpp"

namespace duskhorn {

/// What `shot --layers-only` should give.
Picture paintPlainly(const std::filesystem::path& level, Vec2 camera, double seconds, int scale);

}  // namespace duskhorn
