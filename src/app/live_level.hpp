// The level that a command has open, loaded again whenever one of its files changes.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "app/options.hpp"
#include "stage/loaded_level.hpp"

namespace duskhorn {

/// It prints each load's problems. A load that fails leaves the last good stage in place.
class LiveLevel {
public:
    explicit LiveLevel(DrawOptions options) : m_options(std::move(options)) {}

    /// `adopt` is called with each later stage before it takes the last one's place, and may throw.
    void onLoad(std::function<void(const LoadedLevel&)> adopt) { m_adopt = std::move(adopt); }

    bool open(const std::filesystem::path& path);

    /// Looks at the files now and then. True if the level has been loaded again, and is sound.
    bool refresh(std::chrono::steady_clock::time_point now);

    const LoadedLevel& loaded() const { return *m_loaded; }
    std::shared_ptr<const Playfield> playfield() const { return {m_loaded, &m_loaded->playfield}; }
    const std::filesystem::path& path() const { return m_path; }

    /// Every file that it names.
    std::set<std::filesystem::path> files() const { return m_watch.paths(); }

    /// Why the last load failed; empty if it did not.
    const std::vector<Diagnostic>& errors() const { return m_errors; }

private:
    DrawOptions m_options;
    std::function<void(const LoadedLevel&)> m_adopt;
    PictureCache m_cache;
    std::filesystem::path m_path;
    std::shared_ptr<const LoadedLevel> m_loaded;
    FileWatch m_watch;
    std::vector<Diagnostic> m_errors;
    std::chrono::steady_clock::time_point m_nextLook;
};

}  // namespace duskhorn
