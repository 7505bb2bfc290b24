// What a file is, by its contents and never by its name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace duskhorn {

enum class FileKind : std::uint8_t {
    Level,
    Actor,
    Replay,
    Settings,
    Progress,
    TiledJson,
    LdtkProject,
    AsepriteExport,
    OtherJson,
    Xml,
    GodotScene,
    Png,
    Jpeg,
    Gif,
    Bmp,
    WebP,
    Avif,
    Tiff,
    Photoshop,
    Gimp,
    Aseprite,
    Zip,
    Ogg,
    Wav,
    Flac,
    Mp3,
    Mp4,
    Midi,
    GitLfsPointer,
    OtherBinary,
    Other,
};

/// From the first bytes alone, so any JSON is `OtherJson`.
FileKind kindOfBytes(std::string_view bytes);

/// JSON is told apart by its keys, as far as it can be read. `Other` if the file cannot be opened.
FileKind kindOfFile(const std::filesystem::path& path);

/// Such as "an LDtk project".
std::string_view nameOf(FileKind kind);

}  // namespace duskhorn
