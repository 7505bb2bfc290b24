// Iron to sculpt into a relief: doors, chains and spears.
#pragma once

#include "kit/building.hpp"

namespace art::building {

/// Two leaves of strapped and studded plate that fill an arch. Light leaks between them and under them.
void sculptDoors(Relief& relief, const Arch& arch, double z, double tone);

/// Links `link` pixels long, hanging by `sag` between two points.
void sculptChain(Relief& relief, Vec from, Vec to, double sag, double link, double tone);

/// A bar with a leaf-shaped head.
void sculptSpear(Relief& relief, Vec foot, Vec tip, double radius, double tone);

}  // namespace art::building
