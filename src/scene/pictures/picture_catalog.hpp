// The sizes of one level's pictures, known before any is decoded, so that a level with too many pixels is
// rejected before it takes the memory. Loading and importing both keep one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scene/pictures/picture.hpp"

namespace duskhorn {

/// Pictures are numbered from 0, in the order in which they were first added.
class PictureCatalog {
public:
    /// Measures a file from its header, or throws a PictureError. Every path to one file gives the same
    /// number. With a colour key, the file counts as another picture.
    std::size_t addFile(const std::filesystem::path& file, std::optional<Color> colorKey = {});

    /// For a picture that the program makes.
    std::size_t add(Size size);

    Size size(std::size_t picture) const { return m_sizes[picture]; }

    /// The picture that took the level past its limit of pixels, if one has.
    std::optional<std::size_t> firstPastLimit() const { return m_firstPastLimit; }
    /// What to say of that picture, after its name.
    static std::string pastLimitMessage();

    /// Throws a PictureError unless the decoded picture has the size that was measured.
    void checkDecoded(std::size_t picture, Size decoded) const;

private:
    std::vector<Size> m_sizes;
    std::map<std::pair<std::filesystem::path, std::optional<int>>, std::size_t> m_byFile;
    std::int64_t m_pixels = 0;
    std::optional<std::size_t> m_firstPastLimit;
};

}  // namespace duskhorn
