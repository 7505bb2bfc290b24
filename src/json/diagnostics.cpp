#include "json/diagnostics.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "base/message.hpp"
#include "json/document.hpp"
#include "json/scan.hpp"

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

std::string toString(const Diagnostic& diagnostic) {
    return fmt::format("{}{}: {}: {}", printable(diagnostic.file.generic_string()),
                       diagnostic.line > 0 ? fmt::format(":{}:{}", diagnostic.line, diagnostic.column) : "",
                       diagnostic.severity == Severity::Error ? "error" : "warning", diagnostic.message);
}

std::string withExcerpt(const Diagnostic& diagnostic) {
    if (diagnostic.line == 0) return toString(diagnostic) + '\n';
    const std::string number = fmt::format("{:5}", diagnostic.line);
    return fmt::format("{}\n{} | {}\n{:{}} | {:>{}}\n", toString(diagnostic), number, diagnostic.excerpt.text,
                       "", number.size(), '^', diagnostic.excerpt.caret + 1);
}

void Diagnostics::add(Diagnostic diagnostic, JsonLocation location) {
    std::size_t& count = diagnostic.severity == Severity::Error ? m_errorCount : m_warningCount;
    if (++count <= mostKept) m_entries.push_back({std::move(diagnostic), std::move(location)});
}

void Diagnostics::add(const JsonLocation& location, std::string message, Severity severity) {
    add({.file = location.document->path, .message = std::move(message), .severity = severity}, location);
}

std::vector<Diagnostic> Diagnostics::list() const {
    std::vector<Diagnostic> result;
    result.reserve(m_entries.size());  // The queries point into it.
    std::map<const Document*, std::vector<Query>> queries;
    for (const auto& [diagnostic, location] : m_entries) {
        result.push_back(diagnostic);
        if (location.document) queries[location.document.get()].push_back({&location, &result.back()});
    }
    for (const auto& [document, itsQueries] : queries) locate(*document, itsQueries);

    std::ranges::stable_sort(result, {},
                             [](const Diagnostic& d) { return std::tie(d.file, d.line, d.column); });
    if (full())
        result.push_back(
            {.file = result.back().file, .message = fmt::format("stopped after {} errors", mostKept)});
    return result;
}

}  // namespace duskhorn
