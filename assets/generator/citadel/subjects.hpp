// The subjects of this folder: one function each, in a file of its name.
#pragma once

#include "subject.hpp"

namespace art {
namespace citadel {

Pictures paintStorm();
Pictures paintLightning();
Pictures paintKeep();
Pictures paintTowers();
Pictures paintCauseway();
Pictures paintPerches();
Pictures paintGates();
Pictures paintBrazier();

}  // namespace citadel

inline Subjects citadelSubjects() {
    using namespace citadel;
    return {{"storm", paintStorm},   {"lightning", paintLightning}, {"keep", paintKeep},
            {"towers", paintTowers}, {"causeway", paintCauseway},   {"perches", paintPerches},
            {"gates", paintGates},   {"brazier", paintBrazier}};
}

}  // namespace art
