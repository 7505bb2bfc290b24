// From a folder of pictures to the draft of a level, with a note of every guess.
#pragma once

#include "import/context.hpp"
#include "import/imported_level.hpp"

namespace duskhorn::import {

ImportedLevel convertPack(ImportContext& context);

}  // namespace duskhorn::import
