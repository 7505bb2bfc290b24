// From a Tiled map to the draft of a level. Map pixels are world pixels.
#pragma once

#include "import/draft.hpp"
#include "import/job.hpp"

namespace duskhorn::import {

Draft convertMap(Job& job);

}  // namespace duskhorn::import
