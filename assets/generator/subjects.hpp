// Everything the generator can paint: one function a subject, each in a file of its name.
#pragma once

#include "kit/canvas.hpp"

namespace art {

// The plains, from back to front.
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

// The planets, from back to front.
Pictures paintNebula();
Pictures paintWorlds();
Pictures paintLedges();
Pictures paintOrnaments();
Pictures paintCrags();

Pictures paintHero();
Pictures paintFont();

}  // namespace art
