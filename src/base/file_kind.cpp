#include "base/file_kind.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/files.hpp"
#include "base/json_tokens.hpp"
#include "base/limits.hpp"

namespace duskhorn {
namespace {

using namespace std::string_view_literals;
using enum FileKind;

struct Row {
    FileKind kind;
    std::string_view name;
    std::string_view signature{};
    std::size_t offset = 0;
};

/// A kind with several signatures has a row for each. The first that matches counts.
constexpr auto rows = std::to_array<Row>({
    {Level, "a level"},
    {Actor, "an actor"},
    {Replay, "a replay"},
    {Settings, "a file of settings"},
    {Progress, "a saved game"},
    {TiledJson, "a Tiled file"},
    {LdtkProject, "an LDtk project"},
    {AsepriteExport, "an Aseprite JSON export"},
    {OtherJson, "some other JSON"},
    {Xml, "XML, such as a Tiled map or an SVG drawing"},
    {GodotScene, "a Godot scene", "[gd_"},
    {Png, "a PNG picture", "\x89PNG"},
    {Jpeg, "a JPEG picture", "\xff\xd8\xff"},
    {Gif, "a GIF picture", "GIF8"},
    {Aseprite, "an Aseprite drawing", "\xe0\xa5", 4},
    {Bmp, "a BMP picture", "BM"},
    {WebP, "a WebP picture", "WEBP", 8},
    {Avif, "an AVIF or HEIC picture", "ftypavif", 4},
    {Avif, "", "ftypheic", 4},
    {Tiff, "a TIFF picture", "II*\0"sv},
    {Tiff, "", "MM\0*"sv},
    {Photoshop, "a Photoshop drawing", "8BPS"},
    {Gimp, "a GIMP drawing", "gimp xcf"},
    {Zip, "a ZIP archive", "PK\3\4"},
    {Ogg, "an OGG sound", "OggS"},
    {Wav, "a WAV sound", "WAVE", 8},
    {Flac, "a FLAC sound", "fLaC"},
    {Mp3, "an MP3 sound", "ID3"},
    {Mp3, "", "\xff\xfb"},
    {Mp4, "an M4A sound or an MP4 film", "ftyp", 4},
    {Midi, "a MIDI score", "MThd"},
    {GitLfsPointer, "a Git LFS pointer to a file that was not fetched", "version https://git-lfs"},
    {OtherBinary, "binary data of an unknown kind"},
    {Other, "a file of an unknown kind"},
});

/// At the top of a file, each of these settles its kind.
constexpr auto tellingKeys = std::to_array<std::pair<std::string_view, FileKind>>({
    {"background", Level},
    {"foreground", Level},
    {"action", Level},
    {"clips", Actor},
    {"layers", TiledJson},
    {"tiledversion", TiledJson},
    {"__header__", LdtkProject},
    {"jsonVersion", LdtkProject},
    {"layerInstances", LdtkProject},
});

constexpr std::size_t signatureBytes = 512;

FileKind kindOfJson(std::string_view text) {
    std::set<std::string, std::less<>> keys;
    std::size_t depth = 0;
    FileKind told = OtherJson;
    const auto error = forEachToken(text, [&](const Token& token) {
        if (token.kind == Token::Kind::Open) ++depth;
        if (token.kind == Token::Kind::Close) --depth;
        if (token.kind == Token::Kind::Key && depth == 1) {
            keys.emplace(token.key);
            for (const auto& [key, kind] : tellingKeys) told = key == token.key ? kind : told;
        }
        return told == OtherJson && depth <= limits::nesting;
    });
    if (told != OtherJson || (error && keys.empty())) return told;

    const auto hasOnly = [&](std::initializer_list<std::string_view> known) {
        return std::ranges::all_of(keys, [&](const auto& key) { return std::ranges::contains(known, key); });
    };
    if (hasOnly({"$schema", "format", "name", "view", "size", "clear", "parallax_origin"})) return Level;
    if (keys.contains("input") && hasOnly({"format", "level", "input"})) return Replay;
    if (hasOnly({"format", "music", "effects", "fullscreen", "pixels", "shake", "keys", "gamepad"}))
        return Settings;
    if (hasOnly({"format", "level", "checkpoint", "keys", "ticks", "deaths"})) return Progress;
    return keys.contains("frames") && keys.contains("meta") ? AsepriteExport : OtherJson;
}

}  // namespace

FileKind kindOfBytes(std::string_view bytes) {
    bytes = bytes.substr(0, signatureBytes);
    const bool isUtf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    const bool isBinary = !isUtf16 && bytes.contains('\0');
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\xef\xbb\xbf");
    const char opening = isBinary || first == std::string_view::npos ? ' ' : bytes[first];
    if (opening == '{' || opening == '/') return OtherJson;
    if (opening == '<') return Xml;
    for (const Row& row : rows)
        if (!row.signature.empty() &&
            bytes.substr(std::min(row.offset, bytes.size())).starts_with(row.signature))
            return row.kind;
    return isBinary ? OtherBinary : Other;
}

FileKind kindOfFile(const std::filesystem::path& path) {
    if (whyUnreadable(path)) return Other;
    const FileKind kind = kindOfBytes(readStart(path, signatureBytes));
    return kind == OtherJson ? kindOfJson(readStart(path, limits::fileBytes)) : kind;
}

std::string_view nameOf(FileKind kind) { return std::ranges::find(rows, kind, &Row::kind)->name; }

}  // namespace duskhorn
