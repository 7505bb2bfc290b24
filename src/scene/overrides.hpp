// Changes to a scene that the command line asks for, to study or to stress it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace duskhorn {

struct SceneOverrides {
    /// With fewer than the level has, the nearest are dropped. With more, each layer in turn gets a copy
    /// behind it, at a new coefficient.
    std::optional<int> layers{};
    std::vector<std::string> hidden{};  ///< Names of layers.
    double alpha = 1;                   ///< The opacity of each picture or tile that is not wholly opaque.
};

/// The scene must have been classified. Throws if a name is that of no layer, or a limit is passed.
void applyOverrides(Scene& scene, const SceneOverrides& overrides);

}  // namespace duskhorn
