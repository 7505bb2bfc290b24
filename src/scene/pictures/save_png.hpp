// Writing a picture whole or not at all.
#pragma once

#include <filesystem>
#include <span>

#include "scene/pictures/picture.hpp"

namespace duskhorn {

/// Pixels are red, green, blue and straight alpha, a byte each. Throws if it fails, and then whatever
/// was at `path` is untouched.
void savePng(Size size, std::span<const std::byte> pixels, const std::filesystem::path& path);

/// For opaque pictures, whose premultiplied colour is their own.
inline void savePng(const Picture& picture, const std::filesystem::path& path) {
    savePng(picture.size, std::as_bytes(std::span(picture.pixels)), path);
}

}  // namespace duskhorn
