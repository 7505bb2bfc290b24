// Keeps a recording safe while it is being made, however the program ends.
#pragma once

#include <filesystem>
#include <future>

#include "sim/replay.hpp"

namespace duskhorn {

/// It saves every second, on another thread, so a kill or a power cut loses at most that much. An exception,
/// or a library that calls `exit`, loses nothing. Only one recorder may exist at a time.
class Recorder {
public:
    Recorder(const std::filesystem::path& level, std::filesystem::path file);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    void add(Input input);

    /// Saves it for the last time. If its file cannot be written, this tries the working folder and then the
    /// temporary one, and throws a Failure that says where it went.
    void finish();

private:
    static void finishAtExit() noexcept;

    Replay m_replay;
    std::filesystem::path m_file;
    std::int64_t m_ticks = 0;
    std::future<void> m_saving;
};

}  // namespace duskhorn
