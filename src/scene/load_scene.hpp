// From a level's file to a scene that can be drawn. The game and the library both load through this.
#pragma once

#include <functional>
#include <optional>

#include "scene/scene.hpp"

namespace duskhorn {

struct SceneOptions {
    PictureCache* cache = nullptr;
    bool checksCoverage = false;

    /// Decoding is the slow part, so unless this is set, it is skipped once there is an error.
    bool decodesAnyway = false;

    /// Reads what is not a layer, and adds the pictures that it needs. It is called even if there are errors,
    /// so that one run reports them all.
    std::function<void(const Level&, PictureSet&)> readRest{};
};

/// A whole scene, or nothing and at least one error.
std::optional<Scene> loadScene(const std::filesystem::path& path, Diagnostics& diagnostics,
                               const SceneOptions& options = {});

}  // namespace duskhorn
