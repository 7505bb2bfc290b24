// The JSON of a level's "action", with a line for each box, actor and door.
#pragma once

#include "import/imported_level.hpp"
#include "import/level_paths.hpp"

namespace duskhorn::import {

std::string writeAction(const ImportedAction& value, LevelPaths& paths);

}  // namespace duskhorn::import
