#include "import/source_location.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn::import {

void SourceLocation::fail(std::string message) const {
    report(std::move(message), Severity::Error);
    throw ImportAborted();
}

void SourceLocation::report(std::string message, Severity severity) const {
    if (!m_file) return m_diagnostics->add(m_json, std::move(message), severity);

    Diagnostic diagnostic{.file = m_file->path, .message = std::move(message), .severity = severity};
    if (!m_file->text.empty() && m_offset >= 0) {
        const auto before = std::string_view(m_file->text).substr(0, static_cast<std::size_t>(m_offset));
        diagnostic.line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
        diagnostic.column = 1 + static_cast<int>(countCharacters(before.substr(before.rfind('\n') + 1)));
        diagnostic.excerpt = excerptAt(m_file->text, before.size());
    }
    m_diagnostics->add(std::move(diagnostic));
}

Vec2 requireInRange(Range range, Vec2 value, std::string_view what, const SourceLocation& location) {
    if (!range.contains(value.x) || !range.contains(value.y))
        location.fail(fmt::format("{} comes to ({}, {}), and the limit is from {} to {}", what,
                                  formatNumber(value.x), formatNumber(value.y), range.least, range.most));
    return value;
}

}  // namespace duskhorn::import
