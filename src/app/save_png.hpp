// Writing a picture whole or not at all.
#pragma once

#include <filesystem>

#include "scene/picture.hpp"

namespace duskhorn {

/// For opaque pictures. Throws if it fails, and then whatever was at `path` is untouched.
void savePng(const Picture& picture, const std::filesystem::path& path);

}  // namespace duskhorn
