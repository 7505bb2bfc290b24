#include "json/excerpt.hpp"

#include "base/message.hpp"

namespace duskhorn {
namespace {

/// In bytes, so that an excerpt fits a terminal of 120 columns.
constexpr std::size_t mostBefore = 60;
constexpr std::size_t mostAfter = 44;

/// One character for each, so that the caret lines up.
std::string harmless(std::string_view text) {
    std::string result;
    forEachCharacter(text, [&](std::string_view character) {
        if (character == "\t")
            result += ' ';
        else
            result +=
                character == "\"" || character == "\\" || printable(character) == character ? character : "?";
    });
    return result;
}

}  // namespace

Excerpt excerptAt(std::string_view text, std::size_t offset) {
    const auto endsLine = [&](std::size_t at) { return text[at] == '\n' || text[at] == '\r'; };
    offset = std::min(offset, text.size());
    std::size_t begin = offset;
    while (begin > 0 && offset - begin < mostBefore && !endsLine(begin - 1)) --begin;
    while (begin < offset && continuesCharacter(text[begin])) ++begin;
    std::size_t end = offset;
    while (end < text.size() && end - offset < mostAfter && !endsLine(end)) ++end;
    while (end > offset && end < text.size() && continuesCharacter(text[end])) --end;

    const std::string before =
        (begin > 0 && !endsLine(begin - 1) ? "..." : "") + harmless(text.substr(begin, offset - begin));
    const bool goesOn = end < text.size() && !endsLine(end);
    return {before + harmless(text.substr(offset, end - offset)) + (goesOn ? "..." : ""), columnsOf(before)};
}

}  // namespace duskhorn
