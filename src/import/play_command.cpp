#include "import/play_command.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

std::string shellWord(const std::string& word) {
    const auto isPlain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("_-+./").find(static_cast<char>(c)) != std::string::npos;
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

std::string playCommand(const fs::path& program, const fs::path& level) {
    const bool looksLikeOption = level.string().starts_with('-');
    return fmt::format("{} play {}", shellWord(program.string()),
                       shellWord((looksLikeOption ? "." / level : level).string()));
}

}  // namespace duskhorn::import
