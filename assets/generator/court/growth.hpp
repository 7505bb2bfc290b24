// What grows in the court: cypresses, flowering bushes, blossom trees, wisteria and moss.
#pragma once

#include "kit/foliage.hpp"

namespace art::court {

void paintCypress(Canvas& canvas, Random& random, const Ramp& ramp, Vec foot, double height, double tone);

/// A dome of leaves on `base`, with `flowers` blooms on it.
void paintBush(Canvas& canvas, Random& random, Vec base, Vec radii, double tone, int flowers);

/// About 200 pixels high at `scale` 1. A negative `scale.x` mirrors it, before it is lit.
void paintBlossomTree(Canvas& canvas, Random& random, double footY, Vec scale);

/// Leaves along a ledge, `spread` pixels each side of `at`, and flowers that hang from them.
void paintWisteria(Canvas& canvas, Random& random, Vec at, double spread);

/// Turns patches of whatever is painted to moss, most on its top edges and near `footY`.
/// At a `dryness` of 1 there is next to none.
void addMoss(Canvas& canvas, double footY, double dryness);

}  // namespace art::court
