// The pictures that the imported level will name, and the copies that it needs of those with a colour key.
#pragma once

#include <utility>

#include "import/import.hpp"
#include "scene/pictures/picture_catalog.hpp"

namespace duskhorn::import {

enum class SourcePictureId : std::uint32_t {};

/// Add every picture before decoding any, so that the limits are checked first. A picture that cannot be used
/// throws a `PictureError`, since only the caller knows where the source names it.
class SourcePictures {
public:
    explicit SourcePictures(std::filesystem::path level) : m_level(std::move(level)) {}

    /// `key` is a colour that stands for transparent.
    SourcePictureId add(const std::filesystem::path& file, std::optional<Color> key = {});

    Size size(SourcePictureId picture) const { return m_catalog.size(indexOf(picture)); }

    /// A level has no colour keys. So if any pixel has the key's colour, this plans a copy of the picture
    /// with real transparency, and `path` then gives the copy's path.
    Picture decode(SourcePictureId picture);

    const std::filesystem::path& path(SourcePictureId picture) const {
        return m_entries[indexOf(picture)].path;
    }
    const std::vector<ColorKeyCopy>& copies() const { return m_copies; }

private:
    struct Entry {
        std::filesystem::path path;
        std::optional<Color> key;
    };

    static std::size_t indexOf(SourcePictureId picture) { return std::to_underlying(picture); }

    std::filesystem::path m_level;
    PictureCatalog m_catalog;
    std::vector<Entry> m_entries;  ///< In the catalog's order.
    std::vector<ColorKeyCopy> m_copies;
};

/// Whether its extension is that of a picture format that a level can use.
bool isPictureName(const std::filesystem::path& file);

void saveCopy(const ColorKeyCopy& copy);

}  // namespace duskhorn::import
