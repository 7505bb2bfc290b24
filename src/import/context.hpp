// What every step of one conversion shares.
#pragma once

#include "base/message.hpp"
#include "import/import.hpp"
#include "import/source_pictures.hpp"

namespace duskhorn::import {

/// Ends a conversion, once its error has been reported. Programs write these files, so one fault
/// seldom comes with another, and what follows it cannot be trusted.
struct ImportAborted : std::exception {};

struct ImportContext {
    ImportContext(const Request& asked, Diagnostics& findings)
        : request(asked), diagnostics(findings), pictures(asked.level) {}

    /// For a fault that has no line.
    [[noreturn]] void fail(const std::filesystem::path& file, std::string message) const;

    const Request& request;
    Diagnostics& diagnostics;
    SourcePictures pictures;
    std::set<std::filesystem::path> sources;
    std::vector<std::string> notes;
};

/// Gives out each name once, adding a number to any that is taken.
class UniqueNames {
public:
    std::string unique(const std::string& wanted);

private:
    std::map<std::string, int> m_uses;
};

}  // namespace duskhorn::import
