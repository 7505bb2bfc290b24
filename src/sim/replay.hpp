// The input of every tick of a game, and the file that holds it.
#pragma once

#include <optional>

#include "json/diagnostics.hpp"
#include "sim/campaign.hpp"

namespace duskhorn {

/// The latest replay format that this program reads.
constexpr int replayFormat = 1;

struct Replay {
    /// Two days of play.
    static constexpr std::int64_t mostTicks = 10'000'000;

    /// The same input, tick after tick.
    struct Run {
        std::int64_t ticks = 0;
        Input input;

        friend bool operator==(const Run&, const Run&) = default;
    };

    std::filesystem::path level;  ///< It begins at this level's start.
    std::vector<Run> runs{};

    void add(Input input);
};

/// Hands out a replay's input a tick at a time.
class ReplayReader {
public:
    explicit ReplayReader(Replay replay) : m_replay(std::move(replay)) {}

    bool isDone() const { return m_run == m_replay.runs.size(); }
    /// Once it is done, no input.
    Input next();

private:
    Replay m_replay;
    std::size_t m_run = 0;
    std::int64_t m_used = 0;
};

std::optional<Replay> loadReplay(const std::filesystem::path& path, Diagnostics& diagnostics);

/// Whole or not at all; it throws if it fails. The level is named from the file's own folder.
void saveReplay(const Replay& replay, const std::filesystem::path& path);

}  // namespace duskhorn
