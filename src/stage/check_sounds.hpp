// Finds the sounds of a level that would be silent or cut short in play.
#pragma once

#include <map>

#include "json/diagnostics.hpp"
#include "sim/playfield.hpp"

namespace duskhorn {

/// It reads each file once, however many levels it is asked about.
class SoundChecker {
public:
    /// How much of each file to decode. All of it takes about a second for every five minutes.
    enum class Reading : std::uint8_t { Start, Whole };

    explicit SoundChecker(Reading reading) : m_reading(reading) {}

    void check(const Playfield& playfield, Diagnostics& diagnostics);

private:
    struct Finding {
        std::string cause;
        Severity severity = Severity::Error;
    };

    std::optional<Finding> read(const std::filesystem::path& path) const;

    Reading m_reading;
    std::map<std::filesystem::path, std::optional<Finding>> m_findings;
};

}  // namespace duskhorn
