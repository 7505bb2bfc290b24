// Pixels in memory, and the files that they come from. None of this needs a display.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "base/color.hpp"
#include "base/message.hpp"
#include "view/geometry.hpp"

namespace duskhorn {

/// Rows from the top, with premultiplied alpha.
struct Picture {
    Size size;
    std::vector<Color> pixels;

    Color at(int x, int y) const {
        return pixels[static_cast<std::size_t>(y) * static_cast<std::size_t>(size.width) +
                      static_cast<std::size_t>(x)];
    }
};

/// From red, green, blue and straight alpha, a byte each.
Picture pictureFromBytes(Size size, const std::uint8_t* bytes);

/// Why a picture cannot be used. The caller knows which file it was and who named it.
struct PictureError : Failure {
    explicit PictureError(const std::string& cause) : Failure(cause) {}
};

/// Throws unless a picture of this size is within the limits.
void checkPictureSize(Size size);

/// Reads the header alone, and throws if the picture is past the limits.
Size readPictureSize(const std::filesystem::path& path);

/// Decodes a file that `readPictureSize` has passed, as an image viewer would show it.
Picture decodePicture(const std::filesystem::path& path);

/// Pixels are red, green, blue and straight alpha, a byte each. Throws if it fails, and then whatever
/// was at `path` is untouched.
void savePng(Size size, std::span<const std::byte> pixels, const std::filesystem::path& path);

/// For opaque pictures, whose premultiplied colour is their own.
inline void savePng(const Picture& picture, const std::filesystem::path& path) {
    savePng(picture.size, std::as_bytes(std::span(picture.pixels)), path);
}

}  // namespace duskhorn
