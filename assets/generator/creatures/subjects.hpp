// The subjects of this folder: enemies, hazards and things to pick up.
#pragma once

#include "subject.hpp"

namespace art {

Pictures paintHound();
Pictures paintWyvern();
Pictures paintLeaper();
Pictures paintThrower();
Pictures paintDragon();
Pictures paintMissiles();
Pictures paintHazards();
Pictures paintPickups();

inline Subjects creaturesSubjects() {
    return {{"hound", paintHound},     {"wyvern", paintWyvern},  {"leaper", paintLeaper},
            {"thrower", paintThrower}, {"dragon", paintDragon},  {"missiles", paintMissiles},
            {"hazards", paintHazards}, {"pickups", paintPickups}};
}

}  // namespace art
