// The subjects of this folder: one function each, in a file of its name.
#pragma once

#include "subject.hpp"

namespace art {

Pictures paintNebula();
Pictures paintWorlds();
Pictures paintLedges();
Pictures paintOrnaments();
Pictures paintCrags();

inline Subjects planetsSubjects() {
    return {{"nebula", paintNebula},
            {"worlds", paintWorlds},
            {"ledges", paintLedges},
            {"ornaments", paintOrnaments},
            {"crags", paintCrags}};
}

}  // namespace art
