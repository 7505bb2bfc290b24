// The libraries that read picture files. Each gives the pixels as they are stored, and throws a PictureError.
#pragma once

#include <filesystem>

#include "scene/pictures/picture.hpp"

namespace duskhorn {

struct Decoder {
    Size (*measure)(const std::filesystem::path& path);  ///< From the header alone.
    Picture (*decode)(const std::filesystem::path& path);
};

/// For PNG, JPEG, BMP and TGA.
extern const Decoder stbDecoder;
/// A GIF's first frame, on its see-through canvas.
extern const Decoder gifDecoder;

inline PictureError cutShort() { return PictureError("it is cut short; copy or export it again"); }
inline PictureError damaged() { return PictureError("it is damaged; export it again"); }

}  // namespace duskhorn
