// The kinds of tree, each a way of dressing a skeleton in leaves.
#pragma once

#include "plains/wood.hpp"

namespace art::plains {

/// How far off a tree stands.
struct Distance {
    double scale = 1;
    double haze = 0;
};

using Species = void (*)(Canvas& canvas, Random& random, const Skeleton& tree, Distance distance);

/// Flat green crowns, hung with moss.
void paintUmbrella(Canvas& canvas, Random& random, const Skeleton& tree, Distance distance);

/// Round crowns in any colours.
void paintRoundTree(Canvas& canvas, Random& random, const Skeleton& tree, const Ramp& leaf, const Ramp& bark,
                    double scale);

/// Round, wine-red crowns on pale bark.
void paintBeech(Canvas& canvas, Random& random, const Skeleton& tree, Distance distance);

/// Silver-blue tresses that fall from each crown.
void paintWillow(Canvas& canvas, Random& random, const Skeleton& tree, Distance distance);

/// Tiers of drooping boughs along the trunk. It has no crowns.
void paintFir(Canvas& canvas, Random& random, const Skeleton& tree, Distance distance);

}  // namespace art::plains
