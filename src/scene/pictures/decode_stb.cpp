#include <cstdlib>
#include <fstream>
#include <memory>

#include <fmt/format.h>

#include "base/file_kind.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "scene/pictures/decoders.hpp"

namespace {
void* zeroedMemory(std::size_t bytes) { return std::calloc(1, bytes); }
}  // namespace

// A copy of our own, whose memory begins as zeros: stb leaves alone the pixels that a bad file never gives.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_MALLOC zeroedMemory
#define STBI_REALLOC realloc
#define STBI_FREE free
#define STBI_NO_STDIO
#define STBI_NO_GIF
#define STBI_NO_PIC  // The test for it reads past the end of a small file of any other kind.
#include <stb_image.h>

namespace duskhorn {
namespace {

namespace fs = std::filesystem;

/// stb takes the bytes past the end of a file for zeros, and carries on. This notes that it asked for them.
struct Source {
    explicit Source(const fs::path& path) : file(path, std::ios::binary) {}

    int read(char* into, int count) {
        if (!buffer) buffer = into;
        const auto got = static_cast<int>(file.read(into, count).gcount());
        ranOut = ranOut || (got < count && (got == 0 || into != buffer));
        return got;
    }

    std::ifstream file;
    const char* buffer = nullptr;  ///< stb's own, which it fills ahead of its needs.
    bool ranOut = false;
};

constexpr stbi_io_callbacks callbacks{
    [](void* source, char* into, int count) { return static_cast<Source*>(source)->read(into, count); },
    [](void* source, int count) { static_cast<Source*>(source)->file.seekg(count, std::ios::cur); },
    [](void* source) { return static_cast<Source*>(source)->file.peek() == EOF ? 1 : 0; }};

bool isCompressedBmp(const fs::path& path) {
    constexpr std::size_t methodAt = 30;
    const std::string header = readStart(path, methodAt + 1);
    return header.size() > methodAt && (header[methodAt] == 1 || header[methodAt] == 2);
}

PictureError whyUnmeasured(const fs::path& path, const Source& source) {
    const FileKind kind = kindOfFile(path);
    if (kind == FileKind::Bmp && isCompressedBmp(path))
        return PictureError("it is a BMP with RLE compression; save it without that, or as a PNG");
    if (kind != FileKind::Png && kind != FileKind::Jpeg && kind != FileKind::Bmp)
        return PictureError(
            fmt::format("it is {}, and not a PNG, JPEG, BMP, TGA or GIF picture", nameOf(kind)));
    if (source.ranOut) return cutShort();
    if (kind == FileKind::Png)
        return PictureError(fmt::format(
            "its header is damaged, or it is far past the limit of {} pixels a side", limits::imageSide));
    return PictureError(fmt::format(
        "its header is damaged, or it is {}; save it as a PNG",
        kind == FileKind::Jpeg ? "a 12-bit, lossless or arithmetic-coded JPEG" : "a rare kind of BMP"));
}

Size measure(const fs::path& path) {
    Source source(path);
    Size size;
    if (stbi_info_from_callbacks(&callbacks, &source, &size.width, &size.height, nullptr) == 0)
        throw whyUnmeasured(path, source);
    size.height = std::abs(size.height);  // A BMP stored from the top down says so with a minus sign.
    return size;
}

Picture decode(const fs::path& path) {
    Source source(path);
    Size size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
        stbi_load_from_callbacks(&callbacks, &source, &size.width, &size.height, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    // A PNG's pixels are whole or missing, so one that lacks only its last checksum is as good as any.
    if (source.ranOut && (!bytes || kindOfFile(path) != FileKind::Png)) throw cutShort();
    if (!bytes) throw damaged();
    return pictureFromBytes(size, bytes.get());
}

}  // namespace

const Decoder stbDecoder{measure, decode};

}  // namespace duskhorn
