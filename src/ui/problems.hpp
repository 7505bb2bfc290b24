// The panel that shows what is wrong with a level.
#pragma once

#include "ui/pen.hpp"

namespace duskhorn {

/// Across the top of the window, over the last good level.
void drawProblems(Pen& pen, const std::vector<Diagnostic>& problems);

}  // namespace duskhorn
