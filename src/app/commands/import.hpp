// What `import` needs to know of the game.
#pragma once

#include "import/import.hpp"

namespace duskhorn {

/// Throws if the stock hero cannot be read.
import::Rules gameRules();

}  // namespace duskhorn
