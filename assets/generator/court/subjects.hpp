// The subjects of this folder: one function each, in a file of its name.
#pragma once

#include "subject.hpp"

namespace art {
namespace court {

Pictures paintSky();
Pictures paintHills();
Pictures paintTown();
Pictures paintGround();
Pictures paintProps();
Pictures paintForeground();

}  // namespace court

inline Subjects courtSubjects() {
    return {{"court_sky", court::paintSky},     {"court_hills", court::paintHills},
            {"court_town", court::paintTown},   {"court_ground", court::paintGround},
            {"court_props", court::paintProps}, {"court_foreground", court::paintForeground}};
}

}  // namespace art
