#include "scene/pictures/picture_catalog.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"

namespace duskhorn {

std::size_t PictureCatalog::addFile(const std::filesystem::path& file, std::optional<Color> colorKey) {
    std::error_code error;  // A missing file matches no entry, and measuring it reports the cause.
    const auto rgb =
        colorKey ? std::optional(colorKey->r << 16 | colorKey->g << 8 | colorKey->b) : std::nullopt;
    const std::pair key{std::filesystem::canonical(file, error), rgb};
    if (const auto known = m_byFile.find(key); known != m_byFile.end()) return known->second;

    const std::size_t picture = add(readPictureSize(file));
    if (!error) m_byFile.emplace(key, picture);
    return picture;
}

std::size_t PictureCatalog::add(Size size) {
    const std::size_t picture = m_sizes.size();
    m_sizes.push_back(size);
    m_pixels += toIntRect(size).area();
    if (m_pixels > limits::levelPixels && !m_firstPastLimit) m_firstPastLimit = picture;
    return picture;
}

std::string PictureCatalog::pastLimitMessage() {
    return fmt::format("takes the level past its limit of {} million pixels",
                       limits::levelPixels / 1'000'000);
}

void PictureCatalog::checkDecoded(std::size_t picture, Size decoded) const {
    if (decoded != size(picture)) throw PictureError("it changed while it was being read");
}

}  // namespace duskhorn
