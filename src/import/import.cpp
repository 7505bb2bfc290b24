#include "import/import.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "base/message.hpp"
#include "base/output.hpp"
#include "import/pack/pack.hpp"
#include "import/tiled/convert.hpp"
#include "import/write_level.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

/// Says what a source is, if that is plainly neither of the things that can be imported.
void checkSource(const ImportContext& context) {
    constexpr std::array mayBeMap{FileKind::Xml, FileKind::TiledJson, FileKind::OtherJson, FileKind::Other};
    const FileKind kind = kindOfFile(context.request.source);
    if (std::ranges::contains(mayBeMap, kind)) return;
    std::string_view advice;
    if (kind == FileKind::LdtkProject) advice = "; have LDtk export it as a Tiled map";
    if (kind == FileKind::Aseprite || kind == FileKind::Photoshop || kind == FileKind::Gimp)
        advice = "; export each of its layers as a PNG, and import their folder";
    if (kind == FileKind::Zip) advice = "; unpack it first";
    context.fail(context.request.source,
                 fmt::format("this is {}, and what can be imported is a folder of pictures or a Tiled map{}",
                             nameOf(kind), advice));
}

void checkTarget(const fs::path& path, FileKind kind, const std::set<fs::path>& sources, Existing existing) {
    checkOutput(path, kind, sources);
    if (existing == Existing::Keep && fs::exists(fs::symlink_status(path)))
        throw Failure(fmt::format("{} exists; choose another name, or add --force to replace it",
                                  quote(path.string())));
}

std::string shellWord(const std::string& word) {
    const auto isPlain = [](unsigned char c) {
        return std::isalnum(c) != 0 || std::string_view("_-+./").contains(static_cast<char>(c));
    };
    if (std::ranges::all_of(word, isPlain)) return word;

    std::string result;
    forEachCharacter(word, [&](std::string_view character) {
        if (character == "'") {
            result += R"('\'')";
        } else if (character == "\"" || character == "\\" || printable(character) == character) {
            result += character;
        } else {
            for (const char byte : character)
                result += fmt::format(R"('$'\x{:02x}'')", static_cast<unsigned char>(byte));
        }
    });
    return "'" + result + "'";
}

}  // namespace

void checkLevelTarget(const Request& request, Existing existing) {
    checkTarget(request.level, FileKind::Level, {request.source}, existing);
}

std::optional<Conversion> convert(const Request& request, Diagnostics& diagnostics) {
    try {
        ImportContext context(request, diagnostics);
        checkSource(context);
        std::error_code error;
        const ImportedLevel level =
            fs::is_directory(request.source, error) ? convertPack(context) : convertMap(context);
        context.warnings.report();
        return Conversion{request.level, writeLevel(level, context), context.pictures.copies(),
                          std::move(context.sources), std::move(context.notes)};
    } catch (const ImportAborted&) {
        return std::nullopt;
    }
}

void save(const Conversion& conversion, Existing existing) {
    std::vector<fs::path> targets{conversion.level};
    for (const ColorKeyCopy& copy : conversion.copies) targets.push_back(copy.path);
    for (const fs::path& path : targets)
        checkTarget(path, path == conversion.level ? FileKind::Level : FileKind::Png, conversion.sources,
                    existing);

    std::erase_if(targets, [](const fs::path& path) { return fs::exists(fs::symlink_status(path)); });
    try {
        for (const ColorKeyCopy& copy : conversion.copies) saveCopy(copy);
        writeOutput(conversion.level, FileKind::Level, conversion.text);
    } catch (...) {
        std::error_code ignored;
        for (const fs::path& path : targets) fs::remove(path, ignored);
        throw;
    }
}

std::string playCommand(const fs::path& program, const fs::path& level) {
    const bool looksLikeOption = level.string().starts_with('-');
    return fmt::format("{} play {}", shellWord(program.string()),
                       shellWord((looksLikeOption ? "." / level : level).string()));
}

}  // namespace duskhorn::import
