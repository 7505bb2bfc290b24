#include "json/diagnostics.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "base/message.hpp"
#include "json/document.hpp"
#include "json/scan.hpp"

namespace duskhorn {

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

void Diagnostics::add(Diagnostic diagnostic, Place place) {
    std::size_t& count = diagnostic.severity == Severity::Error ? m_errorCount : m_warningCount;
    if (++count <= mostKept) m_entries.push_back({std::move(diagnostic), std::move(place)});
}

void Diagnostics::add(const Place& place, std::string message, Severity severity) {
    add({.file = place.document->path, .message = std::move(message), .severity = severity}, place);
}

std::vector<Diagnostic> Diagnostics::list() const {
    std::vector<Diagnostic> result;
    result.reserve(m_entries.size());  // The queries point into it.
    std::map<const Document*, std::vector<Query>> queries;
    for (const auto& [diagnostic, place] : m_entries) {
        result.push_back(diagnostic);
        if (place.document) queries[place.document.get()].push_back({&place, &result.back()});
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
