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
Pictures paintGreatTree();
Pictures paintCaveMouth();
Pictures paintBlackGate();
Pictures paintShrine();
Pictures paintStones();
Pictures paintWreck();
Pictures paintLandmarks();

inline Subjects plainsSubjects() {
    return {{"stars", paintStars},          {"moon", paintMoon},
            {"clouds", paintClouds},        {"airship", paintAirship},
            {"birds", paintBirds},          {"range", paintRange},
            {"spires", paintSpires},        {"groves", paintGroves},
            {"grass", paintGrass},          {"trees", paintTrees},
            {"ruins", paintRuins},          {"wall", paintWall},
            {"great_tree", paintGreatTree}, {"cave_mouth", paintCaveMouth},
            {"black_gate", paintBlackGate}, {"shrine", paintShrine},
            {"stones", paintStones},        {"wreck", paintWreck},
            {"landmarks", paintLandmarks}};
}

}  // namespace art
