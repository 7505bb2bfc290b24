#include "scene/pictures/orientation.hpp"

#include <array>
#include <memory>

#include <libexif/exif-data.h>

#include "base/file_kind.hpp"

namespace duskhorn {
namespace {

using namespace std::string_literals;

/// EXIF's values, from 1.
constexpr auto exifOrientations = std::to_array<Orientation>({{false, {false, false}},
                                                              {false, {true, false}},
                                                              {false, {true, true}},
                                                              {false, {false, true}},
                                                              {true, {false, false}},
                                                              {true, {true, false}},
                                                              {true, {true, true}},
                                                              {true, {false, true}}});

const unsigned char* bytesOf(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

Orientation fromExif(std::string_view bytes) {
    const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
        exif_data_new_from_data(bytesOf(bytes), static_cast<unsigned>(bytes.size())), exif_data_unref);
    const ExifEntry* const entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (!entry || entry->format != EXIF_FORMAT_SHORT || entry->size < sizeof(ExifShort)) return {};
    const std::size_t value = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return value >= 1 && value <= exifOrientations.size() ? exifOrientations[value - 1] : Orientation{};
}

/// As in a browser, the chunk counts only before the pixels.
Orientation fromPng(std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t head = 8;  // A chunk's length and name.
    constexpr std::size_t checksum = 4;
    for (std::uint64_t at = signature; at + head <= bytes.size();) {
        const std::string_view chunk = bytes.substr(at);
        const ExifLong length = exif_get_long(bytesOf(chunk), EXIF_BYTE_ORDER_MOTOROLA);
        if (chunk.substr(4, 4) == "IDAT") break;
        if (chunk.substr(4, 4) == "eXIf") return fromExif("Exif\0\0"s.append(chunk.substr(head, length)));
        at += head + length + checksum;
    }
    return {};
}

/// stb heeds the bit for rows that run upward, but not the one for columns that run leftward.
Orientation fromTga(std::string_view bytes) {
    constexpr std::size_t descriptor = 17;
    constexpr unsigned leftward = 0x10;
    const bool isTga = bytes.size() > descriptor && bytesOf(bytes)[1] <= 1;  // Whether it has a palette.
    return {.flip = {.x = isTga && (bytesOf(bytes)[descriptor] & leftward) != 0}};
}

}  // namespace

Picture Orientation::operator()(Picture stored) const {
    if (!transposed && flip == Axes{}) return stored;
    Picture shown{(*this)(stored.size), {}};
    shown.pixels.reserve(stored.pixels.size());
    for (int row = 0; row < shown.size.height; ++row) {
        const int y = flip.y ? shown.size.height - 1 - row : row;
        for (int column = 0; column < shown.size.width; ++column) {
            const int x = flip.x ? shown.size.width - 1 - column : column;
            shown.pixels.push_back(transposed ? stored.at(y, x) : stored.at(x, y));
        }
    }
    return shown;
}

Orientation orientationOf(std::string_view start) {
    switch (kindOfBytes(start)) {
        case FileKind::Jpeg: return fromExif(start);
        case FileKind::Png: return fromPng(start);
        default: return fromTga(start);  // It has no signature.
    }
}

}  // namespace duskhorn
