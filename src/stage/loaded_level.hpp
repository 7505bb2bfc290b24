// Everything that a level file leads to, loaded and checked. Loading needs no display.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "scene/scene.hpp"
#include "sim/playfield.hpp"
#include "stage/action_sprites.hpp"

namespace duskhorn {

struct LoadedLevel {
    std::string name;
    Scene scene;
    Playfield playfield;
    ActionSprites actionSprites;
};

struct LoadOptions {
    PictureCache* cache = nullptr;
    bool checksCoverage = false;
    /// Decoding is the slow part, so unless this is set, a level that is already refused is spared it.
    bool decodesAnyway = false;
    /// Called once the level has been read, even with errors, to look into what is no picture.
    std::function<void(const Level&, const Playfield&)> alsoCheck{};
};

/// A whole stage, or nothing and at least one error.
std::optional<LoadedLevel> loadStage(const std::filesystem::path& level,
                                     const std::filesystem::path& stockHero, Diagnostics& diagnostics,
                                     const LoadOptions& loading = {});

}  // namespace duskhorn
