// From a folder of pictures to the draft of a level, with a note of every guess.
#pragma once

#include "import/context.hpp"
#include "import/imported_level.hpp"
#include "import/pack/pack_picture.hpp"

namespace duskhorn::import {

ImportedLevel convertPack(ImportContext& context);

/// The pictures of the likeliest folder, by name, less those that call themselves previews. Never empty.
std::vector<std::filesystem::path> findPack(ImportContext& context);

enum class OrderedBy : std::uint8_t { NumbersFromBack, NumbersFromFront, NamesAndPixels };

/// Sorts `layers`, which have been laid, from back to front. They stand before `back`, if there is one.
OrderedBy orderPack(std::vector<const PackPicture*>& layers, const PackPicture* back);

}  // namespace duskhorn::import
