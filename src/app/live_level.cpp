#include "app/live_level.hpp"

#include <fmt/format.h>

#include "app/data.hpp"
#include "app/report.hpp"
#include "base/message.hpp"
#include "base/paths.hpp"

namespace duskhorn {
namespace {

/// A change is loaded at the second check that sees it.
constexpr std::chrono::milliseconds checkInterval{25};

void checkScale(Size view, int scale) {
    try {
        if (scale > 1) checkPictureSize(view * scale);
    } catch (const PictureError& error) {
        throw Failure(
            fmt::format("--scale {} makes too large a picture of this level: {}", scale, error.what()));
    }
}

}  // namespace

bool LiveLevel::open(const std::filesystem::path& path, const Upload& upload) {
    Diagnostics diagnostics;
    std::shared_ptr<LoadedLevel> fresh;
    try {
        SoundChecker sounds(SoundChecker::Reading::Start);
        Unifont unifont(Unifont::usualFolders(assetFolder()));
        const LoadOptions options{
            .cache = &m_cache, .checksCoverage = true, .sounds = &sounds, .unifont = &unifont};
        if (auto loaded = loadLevel(path, stockHero(), diagnostics, options)) {
            // Overrides apply to the level on the command line, and not to those behind its doors.
            if (realPath(path) == realPath(m_options.level))
                applyOverrides(loaded->scene, m_options.overrides);
            checkScale(loaded->scene.view, m_options.scale.value_or(1));
            fresh = std::make_shared<LoadedLevel>(std::move(*loaded));
            if (upload) upload(*fresh);
        }
    } catch (const std::exception& error) {
        diagnostics.add({.file = path, .message = messageOf(error)});
        fresh.reset();
    }
    m_errors = diagnostics.list();
    report(m_errors);
    std::erase_if(m_errors, [](const Diagnostic& it) { return it.severity != Severity::Error; });

    // A broken file may not name every file that the running level uses.
    if (!fresh) diagnostics.files().alsoWatch(m_watch);
    m_watch = std::move(diagnostics.files());
    if (!fresh) return false;
    m_loaded = std::move(fresh);
    m_path = path;
    return true;
}

bool LiveLevel::reloadIfChanged(std::chrono::steady_clock::time_point now, const Upload& upload) {
    if (now < m_nextCheck) return false;
    m_nextCheck = now + checkInterval;
    if (!m_watch.hasSettledOnChange() || !open(m_path, upload)) return false;
    std::cerr << "duskhorn: reloaded " << printable(m_path.string()) << '\n';
    return true;
}

}  // namespace duskhorn
