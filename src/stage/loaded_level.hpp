// Everything that a level file leads to, loaded and checked. Loading needs no SFML.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "scene/scene.hpp"
#include "sim/playfield.hpp"
#include "stage/action_sprites.hpp"
#include "stage/check_sounds.hpp"
#include "text/unifont.hpp"

namespace duskhorn {

struct LoadedLevel {
    std::string name;
    Scene scene;
    Playfield playfield;
    ActionSprites actionSprites;
};

struct LoadOptions {
    PictureCache* cache = nullptr;  ///< These three are as in `SceneOptions`.
    bool checksCoverage = false;
    bool decodesAnyway = false;

    SoundChecker* sounds = nullptr;  ///< With these two, its sounds and its text are checked.
    Unifont* unifont = nullptr;

    /// Called once the action has been read, even with errors.
    std::function<void(const Playfield&)> onRead{};
};

/// A whole level, or nothing and at least one error. `stockHero` is for a level that names no hero.
std::optional<LoadedLevel> loadLevel(const std::filesystem::path& path,
                                     const std::filesystem::path& stockHero, Diagnostics& diagnostics,
                                     const LoadOptions& options = {});

}  // namespace duskhorn
