#include "import/source_pictures.hpp"

#include <array>

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

/// Premultiplying this gives `color` again exactly.
Color unpremultiplied(Color color) {
    if (color.a == 0) return color;
    const auto channel = [&](int value) {
        return static_cast<std::uint8_t>((value * 255 + color.a / 2) / color.a);
    };
    return {channel(color.r), channel(color.g), channel(color.b), color.a};
}

}  // namespace

SourcePictureId SourcePictures::add(const fs::path& file, std::optional<Color> key) {
    const std::size_t index = m_catalog.addFile(file, key);
    if (m_catalog.firstPastLimit()) throw PictureError("it " + PictureCatalog::pastLimitMessage());
    if (index == m_entries.size()) m_entries.push_back({file, key});
    return static_cast<SourcePictureId>(index);
}

Picture SourcePictures::decode(SourcePictureId picture) {
    auto& [path, key] = m_entries[indexOf(picture)];
    Picture decoded = decodePicture(path);
    m_catalog.checkDecoded(indexOf(picture), decoded.size);
    if (key && std::ranges::find(decoded.pixels, *key) != decoded.pixels.end()) {
        const std::string name =
            fmt::format("{}-{}-{}.png", m_level.stem().string(), m_copies.size() + 1, path.stem().string());
        path = m_copies.emplace_back(ColorKeyCopy{path, *key, m_level.parent_path() / name}).path;
    }
    return decoded;
}

bool isPictureName(const fs::path& file) {
    constexpr std::array<std::string_view, 6> extensions{".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif"};
    return std::ranges::contains(extensions, lowerCase(file.extension().string()));
}

void saveCopy(const ColorKeyCopy& copy) {
    Picture picture = decodePicture(copy.original);
    for (Color& pixel : picture.pixels)
        pixel = pixel == copy.key ? Color{0, 0, 0, 0} : unpremultiplied(pixel);
    savePng(picture.size, std::as_bytes(std::span(picture.pixels)), copy.path);
}

}  // namespace duskhorn::import
