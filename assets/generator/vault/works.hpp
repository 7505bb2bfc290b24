// The vault's masonry, as models about the middle of a cell. The room and the distant isles share them.
#pragma once

#include "vault/model.hpp"

namespace art::vault {

/// A cell's thickness of masonry under the floor, and a tooth of rock that hangs `drop` below the floor.
Model footing(double drop, int seed);

/// What carries a cell of a bridge along x.
Model span();

Model column();
Model brokenColumn(double height, int seed);

/// A wall along x, from `from` to `to`.
Model wall(double from, double to, int seed);

/// A cell of wall along x, pierced by a window.
Model windowedWall(int seed);

/// Where walls end or meet.
Model pier();

/// Spans x, and is tall enough for the hero.
Model archway();

/// Nested golden rings on a pedestal, round a light.
Model armillary();

}  // namespace art::vault
