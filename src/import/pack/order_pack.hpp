// Putting a pack's layers in order, from their numbers, their names and their pixels.
#pragma once

#include "import/pack/pack_picture.hpp"

namespace duskhorn::import {

enum class OrderedBy : std::uint8_t { NumbersFromBack, NumbersFromFront, NamesAndPixels };

/// Sorts `layers`, which have been laid, from back to front. They stand before `back`, if there is one.
OrderedBy orderPack(std::vector<const PackPicture*>& layers, const PackPicture* back);

}  // namespace duskhorn::import
