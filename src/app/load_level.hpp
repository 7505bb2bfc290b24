// Loading a level as a player will meet it. `check` and the commands that play share this.
#pragma once

#include "stage/check_sounds.hpp"
#include "stage/loaded_level.hpp"

namespace duskhorn {

/// `loadStage` with the stock hero, and with its coverage, its sounds and its text checked.
std::optional<LoadedLevel> loadLevel(const std::filesystem::path& path, SoundChecker& sounds,
                                     Diagnostics& diagnostics, LoadOptions loading);

}  // namespace duskhorn
