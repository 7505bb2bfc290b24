// From a Tiled map to the draft of a level. Map pixels are world pixels.
#pragma once

#include "import/context.hpp"
#include "import/imported_level.hpp"

namespace duskhorn::import {

ImportedLevel convertMap(ImportContext& context);

}  // namespace duskhorn::import
