// What is wrong with an author's files: every problem, each with its place and its fix.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "json/location.hpp"

namespace duskhorn {

/// The line of the file that a message points into.
struct Excerpt {
    std::string text;       ///< Safe on a terminal. A long line is cut down to the part around the place.
    std::size_t caret = 0;  ///< Columns of `text` before the place.
};

Excerpt excerptAt(std::string_view text, std::size_t offset);

enum class Severity : std::uint8_t { Error, Warning };

struct Diagnostic {
    std::filesystem::path file;
    std::string message;
    Severity severity = Severity::Error;
    int line = 0;           ///< From 1; 0 when the file as a whole has an error.
    int column = 0;         ///< From 1, in characters.
    std::string pointer{};  ///< The JSON pointer of the value, if there is one.
    Excerpt excerpt{};
};

/// `file:line:column: error: message`, on one line.
std::string toString(const Diagnostic& diagnostic);

/// That line, and under it the source line and a caret if there is a place. Each ends in a newline.
std::string withExcerpt(const Diagnostic& diagnostic);

/// Collects problems as the readers find them. Lines are worked out only when they are asked for,
/// so a valid file pays nothing for them.
class Diagnostics {
public:
    /// The most errors that are kept, and the most warnings.
    static constexpr std::size_t mostKept = 100;

    void add(Diagnostic diagnostic, JsonLocation location = {});
    void add(const JsonLocation& location, std::string message, Severity severity = Severity::Error);

    std::size_t errorCount() const { return m_errorCount; }
    std::size_t warningCount() const { return m_warningCount; }

    /// Readers stop when this is true: a file can hold millions of faults, and no one would read them.
    bool full() const { return m_errorCount > mostKept; }

    /// Each file's problems, from top to bottom.
    std::vector<Diagnostic> list() const;

    /// Every file that was looked for. These findings hold until one of them changes.
    FileWatch& files() { return m_files; }

private:
    struct Entry {
        Diagnostic diagnostic;
        JsonLocation location;
    };

    std::vector<Entry> m_entries;
    FileWatch m_files;
    std::size_t m_errorCount = 0;
    std::size_t m_warningCount = 0;
};

}  // namespace duskhorn
