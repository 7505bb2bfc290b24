// A position in a source file of any format, and the errors and warnings that point at it.
#pragma once

#include <cstddef>
#include <exception>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "base/limits.hpp"
#include "json/diagnostics.hpp"
#include "view/geometry.hpp"

namespace duskhorn::import {

/// Thrown to end an import, after its error has been reported. Sources are written by programs, so a
/// file seldom has a second error, and whatever follows the first cannot be trusted.
struct ImportAborted : std::exception {};

/// A source file that is not JSON.
struct SourceText {
    std::filesystem::path path;
    std::string text;  ///< In UTF-8. If it is empty, messages name the file but no line.
};

class SourceLocation {
public:
    /// `offset` is in bytes, and negative if it is not known.
    SourceLocation(std::shared_ptr<const SourceText> file, std::ptrdiff_t offset, Diagnostics& diagnostics)
        : m_diagnostics(&diagnostics), m_file(std::move(file)), m_offset(offset) {}
    SourceLocation(JsonLocation value, Diagnostics& diagnostics)
        : m_diagnostics(&diagnostics), m_json(std::move(value)) {}

    /// Reports an error here, and throws `ImportAborted`.
    [[noreturn]] void fail(std::string message) const;
    void warn(std::string message) const { report(std::move(message), Severity::Warning); }

private:
    void report(std::string message, Severity severity) const;

    Diagnostics* m_diagnostics;
    std::shared_ptr<const SourceText> m_file;  ///< Null for JSON.
    std::ptrdiff_t m_offset = -1;
    JsonLocation m_json;
};

/// Returns `value`, or fails if it is out of range. For values that a map allows and a level does not.
Vec2 requireInRange(Range range, Vec2 value, std::string_view what, const SourceLocation& location);

}  // namespace duskhorn::import
