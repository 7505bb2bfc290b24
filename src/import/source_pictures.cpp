#include "import/source_pictures.hpp"

#include <array>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "scene/pictures/picture.hpp"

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
    std::error_code error;
    const fs::path real = fs::canonical(file, error);
    const auto code = key ? std::optional(key->r << 16 | key->g << 8 | key->b) : std::nullopt;
    if (const auto known = m_known.find({real, code}); known != m_known.end()) return known->second;

    const Size size = readPictureSize(file);
    m_pixels += toIntRect(size).area();
    if (m_pixels > limits::levelPixels)
        throw PictureError(fmt::format("it takes the level past its limit of {} million pixels",
                                       limits::levelPixels / 1'000'000));
    m_entries.push_back({file, key, size});
    return m_known[{real, code}] = static_cast<SourcePictureId>(m_entries.size() - 1);
}

Picture SourcePictures::decode(SourcePictureId picture) {
    auto& [path, key, size] = m_entries[static_cast<std::size_t>(picture)];
    Picture decoded = decodePicture(path);
    if (decoded.size != size) throw PictureError("it changed while it was being read");
    if (key && std::ranges::find(decoded.pixels, *key) != decoded.pixels.end()) {
        const std::string name =
            fmt::format("{}-{}-{}.png", m_level.stem().string(), m_copies.size() + 1, path.stem().string());
        path = m_copies.emplace_back(ColorKeyCopy{path, *key, m_level.parent_path() / name}).path;
    }
    return decoded;
}

bool isPictureName(const fs::path& file) {
    constexpr std::array<std::string_view, 6> extensions{".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif"};
    return std::ranges::count(extensions, lowerCase(file.extension().string())) > 0;
}

void saveCopy(const ColorKeyCopy& copy) {
    Picture picture = decodePicture(copy.original);
    for (Color& pixel : picture.pixels)
        pixel = pixel == copy.key ? Color{0, 0, 0, 0} : unpremultiplied(pixel);
    savePng(picture.size, std::as_bytes(std::span(picture.pixels)), copy.path);
}

}  // namespace duskhorn::import
