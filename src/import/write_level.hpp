// From a draft to JSON that a person would write: a line for each layer, row, sprite and actor, with
// the defaults left out.
#pragma once

#include "import/context.hpp"
#include "import/imported_level.hpp"

namespace duskhorn::import {

std::string writeLevel(const ImportedLevel& value, const ImportContext& context);

}  // namespace duskhorn::import
