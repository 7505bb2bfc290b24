// The level that a command has open, loaded again whenever one of its files changes.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "app/options.hpp"
#include "stage/loaded_level.hpp"

namespace duskhorn {

/// Prints the problems of each load. A load that fails leaves the last good level in place.
class LiveLevel {
public:
    /// The last step of a load, which sends the level's pictures to the graphics card. If it throws, the load
    /// fails.
    using Upload = std::function<void(const LoadedLevel&)>;

    explicit LiveLevel(DrawOptions options) : m_options(std::move(options)) {}

    bool open(const std::filesystem::path& path, const Upload& upload = {});

    /// Checks the files now and then. True if one has changed, and the level has been loaded again.
    bool reloadIfChanged(std::chrono::steady_clock::time_point now, const Upload& upload = {});

    const LoadedLevel& loaded() const { return *m_loaded; }
    /// The same, for a user that must outlast the next load.
    std::shared_ptr<const LoadedLevel> shared() const { return m_loaded; }
    const std::filesystem::path& path() const { return m_path; }

    /// Every file that the level names.
    std::set<std::filesystem::path> files() const { return m_watch.paths(); }

    /// Why the last load failed; empty if it did not.
    const std::vector<Diagnostic>& errors() const { return m_errors; }

private:
    DrawOptions m_options;
    PictureCache m_cache;
    std::filesystem::path m_path;
    std::shared_ptr<const LoadedLevel> m_loaded;
    FileWatch m_watch;
    std::vector<Diagnostic> m_errors;
    std::chrono::steady_clock::time_point m_nextCheck;
};

}  // namespace duskhorn
