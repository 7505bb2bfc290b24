#include "scene/pictures/picture.hpp"

#include <fmt/format.h>
#include <stb_image_write.h>

#include "base/file_kind.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/output.hpp"
#include "scene/pictures/decoders.hpp"
#include "scene/pictures/orientation.hpp"

namespace duskhorn {
namespace {

/// How a file is to be read, by its first bytes.
std::pair<Decoder, Orientation> formatOf(const std::filesystem::path& path) {
    constexpr std::size_t metadataBytes = 128 << 10;  // EXIF comes early, and is 64 KiB at most.
    const std::string start = readStart(path, metadataBytes);
    return {kindOfBytes(start) == FileKind::Gif ? gifDecoder : stbDecoder, orientationOf(start)};
}

}  // namespace

Picture pictureFromBytes(Size size, const std::uint8_t* bytes) {
    Picture picture{size, {}};
    picture.pixels.resize(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    for (Color& pixel : picture.pixels) {
        pixel = premultiplied({bytes[0], bytes[1], bytes[2], bytes[3]});
        bytes += sizeof(Color);
    }
    return picture;
}

void checkPictureSize(Size size) {
    if (size.width < 1 || size.height < 1) throw PictureError("it has no pixels");
    if (std::max(size.width, size.height) > limits::imageSide ||
        std::int64_t{size.width} * size.height > limits::imagePixels)
        throw PictureError(
            fmt::format("it is {} x {} pixels, and the limit is {} a side and {} million in all", size.width,
                        size.height, limits::imageSide, limits::imagePixels / 1'000'000));
}

Size readPictureSize(const std::filesystem::path& path) {
    if (const auto cause = whyUnreadable(path)) throw PictureError(*cause);
    const auto [decoder, upright] = formatOf(path);
    const Size size = upright(decoder.measure(path));
    checkPictureSize(size);
    return size;
}

Picture decodePicture(const std::filesystem::path& path) {
    const auto [decoder, upright] = formatOf(path);
    return upright(decoder.decode(path));
}

void savePng(Size size, std::span<const std::byte> pixels, const std::filesystem::path& path) {
    // stb and SFML can write files themselves, but neither notices a full disk.
    std::string file;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), toIndex(count));
    };
    if (stbi_write_png_to_func(append, &file, size.width, size.height, sizeof(Color), pixels.data(), 0) == 0)
        throw std::bad_alloc();
    writeOutput(path, FileKind::Png, file);
}

}  // namespace duskhorn
