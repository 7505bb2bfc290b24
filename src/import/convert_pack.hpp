// From a folder of pictures to the draft of a level, with a note of every guess.
#pragma once

#include "import/draft.hpp"
#include "import/job.hpp"

namespace duskhorn::import {

ImportedLevel convertPack(ImportContext& context);

}  // namespace duskhorn::import
