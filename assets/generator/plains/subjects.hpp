// The subjects of this folder: one function each, in a file of its name.
#pragma once

#include "subject.hpp"

namespace art {

Pictures paintStars();
Pictures paintMoon();
Pictures paintClouds();
Pictures paintAirship();
Pictures paintBirds();
Pictures paintRange();
Pictures paintSpires();
Pictures paintGroves();
Pictures paintGrass();
Pictures paintTrees();
Pictures paintRuins();
Pictures paintWall();

inline Subjects plainsSubjects() {
    return {{"stars", paintStars}, {"moon", paintMoon},   {"clouds", paintClouds}, {"airship", paintAirship},
            {"birds", paintBirds}, {"range", paintRange}, {"spires", paintSpires}, {"groves", paintGroves},
            {"grass", paintGrass}, {"trees", paintTrees}, {"ruins", paintRuins},   {"wall", paintWall}};
}

}  // namespace art
