// The leviathan's skull.
#pragma once

#include "kit/random.hpp"
#include "kit/relief.hpp"

namespace art::caverns {

/// The owners of a relief's surfaces, other than plain bone.
constexpr int farBone = 1;
constexpr int socket = 2;

constexpr Vec eye{515, 230};

/// It faces left, from x = 398 to 600, and its jaw lies on row 300.
void sculptSkull(Relief& bones, Random& random);

}  // namespace art::caverns
