// Finding the layers of an art pack, which may be in a subfolder, among previews and sprites.
#pragma once

#include "import/context.hpp"

namespace duskhorn::import {

/// The pictures of the likeliest folder, by name, less those that call themselves previews. Never empty.
std::vector<std::filesystem::path> findPack(ImportContext& context);

}  // namespace duskhorn::import
