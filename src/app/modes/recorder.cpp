#include "app/modes/recorder.hpp"

#include <cstdlib>
#include <utility>

#include "app/report.hpp"
#include "base/message.hpp"
#include "base/output.hpp"
#include "base/paths.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;

Recorder* unfinished = nullptr;

std::string saveElsewhere(const Replay& replay) {
    std::error_code ignored;
    for (const fs::path& folder : {fs::current_path(ignored), fs::temp_directory_path(ignored)}) {
        try {
            const fs::path name = unusedName((folder / "duskhorn-replay-").string(), ".json");
            saveReplay(replay, name);
            return "; the recording is in " + quote(name.string());
        } catch (const Failure&) {
            continue;
        }
    }
    return "; the recording could not be saved anywhere else either";
}

}  // namespace

Recorder::Recorder(const fs::path& level, fs::path file)
    : m_replay{inRealFolder(level)}, m_file(std::move(file)) {
    // Xlib exits when the display or the window is destroyed.
    [[maybe_unused]] static const int once = std::atexit(finishAtExit);
    unfinished = this;
}

Recorder::~Recorder() { finishAtExit(); }

void Recorder::finishAtExit() noexcept {
    try {
        // An empty recording must not replace an older one.
        if (Recorder* const recorder = std::exchange(unfinished, nullptr); recorder && recorder->m_ticks > 0)
            recorder->finish();
    } catch (const std::exception& error) {
        reportError(messageOf(error));
    }
}

void Recorder::add(Input input) {
    if (m_ticks == Replay::mostTicks) return;
    m_replay.add(input);
    const bool isBusy =
        m_saving.valid() && m_saving.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    // A failure here is ignored. If its cause lasts, `finish` reports it.
    if (++m_ticks % ticksPerSecond == 0 && !isBusy)
        m_saving = std::async(std::launch::async, saveReplay, m_replay, m_file);
}

void Recorder::finish() {
    unfinished = nullptr;
    if (m_saving.valid()) m_saving.wait();
    try {
        saveReplay(m_replay, m_file);
    } catch (const Failure& failure) {
        throw Failure(failure.what() + saveElsewhere(m_replay));
    }
}

}  // namespace duskhorn
