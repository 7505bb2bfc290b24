// `play`, `tour`, `replay`, and the bare game.
#include <map>
#include <thread>

#include "app/commands/commands.hpp"
#include "app/data.hpp"
#include "app/platform/display.hpp"
#include "app/platform/sound_card.hpp"
#include "app/platform/system.hpp"
#include "app/report.hpp"
#include "app/window_frontend.hpp"
#include "base/output.hpp"
#include "base/paths.hpp"
#include "json/writer.hpp"

namespace duskhorn {
namespace {

/// Some displays ignore vsync, and this keeps the game from spinning on them. It is shorter than any
/// monitor's frame, so it never interferes with a vsync that works.
constexpr std::chrono::milliseconds shortestFrame{2};
constexpr std::chrono::milliseconds pausedFrame{33};

std::unique_ptr<Mixer> openMixer(const PlayOptions& options) {
    if (options.mute || options.tour) return nullptr;
    if (auto card = openSoundCard())
        return std::make_unique<Mixer>(std::move(card), assetFolder() / "sounds", reportWarning);
    reportWarning("there is no sound card, so the game is silent");
    return nullptr;
}

/// Gives a session the real window, sound card, saved files and clock.
void runInWindow(const PlayOptions& options, LiveLevel& level, std::optional<Replay> replay) {
    Saves saves;
    SettingsStore settings(saves, options);
    WindowFrontend frontend(options, settings.current(), level.loaded());
    const auto mixer = openMixer(options);
    Session session({&level, &saves, &settings, &frontend, mixer.get()}, options, std::move(replay));
    while (session.isRunning() && !wasInterrupted()) {
        const auto now = Session::Clock::now();
        session.runFrame(now);
        if (session.isPaused() || options.vsync)
            std::this_thread::sleep_until(now + (session.isPaused() ? pausedFrame : shortestFrame));
    }
    session.finish();
}

ExitStatus show(const PlayOptions& options, std::optional<Replay> replay) {
    if (options.record) checkOutput(*options.record, FileKind::Replay, {options.level});
    LiveLevel level(options);
    if (!level.open(options.level)) return ExitStatus::BadInput;
    if (options.record) {
        checkOutput(*options.record, FileKind::Replay, level.files());
        catchSignals();  // The loop then ends normally, and saves the recording.
    }
    requireDisplay();
    const QuietSfml quiet;
    runInWindow(options, level, std::move(replay));
    return ExitStatus::Success;
}

JsonValue endState(const Campaign& campaign) {
    const Progress& progress = campaign.progress();
    const Actor& hero = campaign.world().hero;
    const std::string_view living = hero.isAlive() ? "playing" : "dead";
    return JsonValue::object({{"outcome", campaign.world().won ? "won" : living},
                              {"ticks", progress.ticks},
                              {"level", progress.level.filename().string()},
                              {"position", JsonValue::list({hero.feet().x, hero.feet().y})},
                              {"health", hero.health},
                              {"checkpoint", progress.checkpoint},
                              {"keys", JsonValue::listOf(progress.keys)},
                              {"deaths", progress.deaths}});
}

ExitStatus runUnseen(Replay replay) {
    std::map<std::filesystem::path, std::shared_ptr<const Playfield>> levels;
    bool failed = false;
    const auto load = [&](const std::filesystem::path& path) {
        const auto [known, isNew] = levels.try_emplace(inRealFolder(path));
        Diagnostics diagnostics;
        if (auto loaded = isNew ? loadLevel(path, stockHero(), diagnostics) : std::nullopt)
            known->second = std::make_shared<Playfield>(std::move(loaded->playfield));
        report(diagnostics);
        failed = failed || !known->second;
        return known->second;
    };
    const auto first = load(replay.level);
    if (failed) return ExitStatus::BadInput;
    Campaign campaign({replay.level}, first);
    for (ReplayReader input(std::move(replay)); !input.isDone() && !failed;) {
        campaign.step(input.next());
        if (const auto level = campaign.wantedLevel()) campaign.enterLevel(load(*level));
    }
    if (failed) return ExitStatus::BadInput;
    std::cout << endState(campaign).forStandardOutput();
    return ExitStatus::Success;
}

}  // namespace

ExitStatus run(const PlayOptions& options) { return show(options, std::nullopt); }

ExitStatus run(const ReplayOptions& options) {
    Diagnostics diagnostics;
    auto replay = loadReplay(options.file, diagnostics);
    report(diagnostics);
    if (!replay) return ExitStatus::BadInput;
    if (options.json) return runUnseen(std::move(*replay));
    PlayOptions watching = options.watching;
    watching.level = replay->level;
    return show(watching, std::move(replay));
}

}  // namespace duskhorn
