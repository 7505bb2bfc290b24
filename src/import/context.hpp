// The bookkeeping of one import: what it has read, used up, guessed and left out.
#pragma once

#include <map>

#include "import/import.hpp"
#include "import/source_location.hpp"
#include "import/source_pictures.hpp"

namespace duskhorn::import {

/// Gives one warning for each reason. It points at the first item with that reason, and names them all.
class GroupedWarnings {
public:
    /// `reason` is not copied, so pass a literal.
    void add(const SourceLocation& location, std::string_view reason, const std::string& name);
    void report() const;

private:
    struct Group {
        SourceLocation first;
        std::vector<std::string> names{};
        std::set<std::string> seen{};
    };

    std::map<std::string_view, Group> m_byReason;
};

/// What every step of one import shares, whatever the format.
struct ImportContext {
    ImportContext(const Request& what, Diagnostics& problems)
        : request(what), diagnostics(problems), pictures(what.level) {}

    /// Reports an error in a file as a whole, and throws `ImportAborted`.
    [[noreturn]] void fail(const std::filesystem::path& file, std::string message) const;

    const Request& request;
    Diagnostics& diagnostics;
    SourcePictures pictures;
    GroupedWarnings warnings;  ///< They are reported only if the source has no error.
    std::set<std::filesystem::path> sources;
    std::vector<std::string> notes;
};

/// A running total with a limit. Spend from it before doing the work that it counts.
class Budget {
public:
    /// `what` is a plural noun, for the error.
    Budget(std::int64_t limit, std::string_view what) : m_limit(limit), m_what(what) {}

    /// Fails at `location` if the total passes the limit.
    void spend(std::int64_t count, const SourceLocation& location);

private:
    std::int64_t m_limit;
    std::string_view m_what;
    std::int64_t m_spent = 0;
};

/// Gives out each name once, adding a number to any that is taken.
class UniqueNames {
public:
    std::string unique(const std::string& wanted);

private:
    std::map<std::string, int> m_uses;
};

}  // namespace duskhorn::import
