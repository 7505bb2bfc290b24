// The pictures that a level will name. All are measured, against the limits, before any is decoded.
#pragma once

#include <map>

#include "import/import.hpp"
#include "scene/pictures/picture.hpp"

namespace duskhorn::import {

/// A picture's index in the gallery.
enum class SourcePictureId : std::uint32_t {};

/// What cannot be used throws a PictureError, since the caller knows who named it.
class SourcePictures {
public:
    explicit SourcePictures(std::filesystem::path level) : m_level(std::move(level)) {}

    /// Reads the header, once for each file and key. `key` is a colour that stands for see-through.
    SourcePictureId add(const std::filesystem::path& file, std::optional<Color> key = {});

    Size size(SourcePictureId picture) const { return entry(picture).size; }

    /// A level has no colour keys, so from here on `path` gives a copy of a picture that holds its key.
    Picture decode(SourcePictureId picture);

    const std::filesystem::path& path(SourcePictureId picture) const { return entry(picture).path; }
    const std::vector<ColorKeyCopy>& copies() const { return m_copies; }

private:
    struct Entry {
        std::filesystem::path path;
        std::optional<Color> key;
        Size size;
    };

    const Entry& entry(SourcePictureId picture) const { return m_entries[static_cast<std::size_t>(picture)]; }

    std::filesystem::path m_level;
    std::vector<Entry> m_entries;
    std::map<std::pair<std::filesystem::path, std::optional<int>>, SourcePictureId> m_known;
    std::vector<ColorKeyCopy> m_copies;
    std::int64_t m_pixels = 0;
};

/// Whether it ends as a picture that a level can show does.
bool isPictureName(const std::filesystem::path& file);

void saveCopy(const ColorKeyCopy& copy);

}  // namespace duskhorn::import
