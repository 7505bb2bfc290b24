#include "app/session.hpp"

#include <utility>

#include "app/data.hpp"
#include "app/report.hpp"

namespace duskhorn {
namespace {

std::unique_ptr<Mode> firstMode(const PlayOptions& options, const std::filesystem::path& level,
                                std::optional<Replay> replay) {
    if (options.tour) return makeTourMode(*options.tour);
    if (replay) return makeWatchMode(std::move(*replay));
    // Only a game that begins at the title keeps its progress.
    return makePlayMode(nullptr,
                        options.record ? std::make_unique<Recorder>(level, *options.record) : nullptr);
}

}  // namespace

Session::Session(Services services, const PlayOptions& options, std::optional<Replay> replay)
    : m_services(services), m_menus(*services.settings) {
    applySettings();
    const std::filesystem::path& level = services.level->path();
    if (options.title) {
        start(makeTitleMode(), {level});
        m_menus.openTitle(services.saves->loadProgress());
    } else {
        start(firstMode(options, level, std::move(replay)), {level});
    }
}

void Session::runFrame(Clock::time_point now) {
    while (const auto event = m_services.frontend->pollEvent()) handle(*event);
    reloadLevel(now);
    update(now - std::exchange(m_lastFrame, now).value_or(now));
    m_services.frontend->draw(frameContents());
}

// ---- Modes.

/// If the level cannot be opened, the current mode continues.
void Session::start(std::unique_ptr<Mode> mode, const Progress& progress) {
    LiveLevel& level = *m_services.level;
    if (progress.level != level.path() && !level.open(progress.level, uploader())) return;
    m_game.emplace(std::move(mode), progress, level.shared(), m_services.mixer);
    if (!traits().isBehindMenu) m_menus.close();
    m_controls.takeInput();  // What was pressed in a menu must not reach the hero.
}

void Session::follow(std::optional<Transition> transition) {
    if (!transition) return;
    Saves* const saves = m_services.saves;
    switch (*transition) {
        case Transition::Title: showTitle(); break;
        case Transition::Demo: startDemo(); break;
        case Transition::NewGame: start(makePlayMode(saves, nullptr), {firstLevel()}); break;
        case Transition::Continue:
            if (const auto progress = saves->loadProgress())
                start(makePlayMode(saves, nullptr), *progress);
            else
                showTitle();  // The saved game has been removed since the title opened.
            break;
        case Transition::Ending: {
            const Progress won = m_game->campaign().progress();
            showTitle();
            m_menus.openEnding(won);
            break;
        }
        case Transition::Quit: m_isRunning = false; break;
    }
}

void Session::showTitle() {
    m_game->mode().finish();
    start(makeTitleMode(), {firstLevel()});
    m_menus.openTitle(m_services.saves->loadProgress());
}

void Session::startDemo() {
    Diagnostics diagnostics;
    auto demo = loadReplay(titleDemo(), diagnostics);
    report(diagnostics);
    if (!demo) return;
    const Progress progress{demo->level};
    start(makeDemoMode(std::move(*demo)), progress);
}

// ---- Events.

/// The first of these that wants an event gets it: rebinding, the inspector, a command, the open menu.
void Session::handle(const InputEvent& event) {
    if (event.isPress()) m_game->mode().onActivity();
    if (event.isPress() || event.kind == InputEvent::Kind::FocusGained) m_isMenuHidden = false;
    if (event.isPress() && m_menus.isRebinding()) {
        m_menus.rebind(event);
        return applySettings();
    }
    if (!m_menus.page() && m_inspector.handle(event, m_services.level->loaded().scene)) return;

    const auto command = m_controls.handle(event);
    const auto fixedButton = m_menus.page() ? menuButton(event) : std::nullopt;
    if (traits().endsOnAnyKey && event.isPress() && (!command || command == Command::TogglePause)) {
        showTitle();
    } else if (command && !fixedButton) {
        execute(*command);
    } else if (m_menus.page()) {
        const auto bound = m_controls.takePress();
        if (fixedButton || bound) pressInMenu(fixedButton ? *fixedButton : *bound);
    }
}

void Session::execute(Command command) {
    switch (command) {
        case Command::TogglePause:
            if (m_menus.page())
                follow(m_menus.press(Button::Pause));
            else
                m_menus.openPause();
            m_controls.takePress();
            break;
        case Command::Pause:
            // A window that has just opened, as after F11, loses the focus and gets it straight back.
            if (traits().isPlayed && !m_menus.page() && !m_services.frontend->hasFocus()) m_menus.openPause();
            break;
        case Command::Screenshot: m_services.frontend->saveScreenshot(frameContents()); break;
        case Command::Quit: m_isRunning = false; break;
        case Command::ToggleFullscreen:
            m_services.settings->toggleFullscreen();
            applySettings();
            break;
    }
}

void Session::pressInMenu(Button button) {
    m_game->mode().onActivity();
    const bool isAccepted = m_menus.acceptsInput();
    follow(m_menus.press(button));
    applySettings();
    if (m_services.mixer && isAccepted) m_services.mixer->play(UiSound::Menu);
}

void Session::applySettings() {
    const Settings& settings = m_services.settings->current();
    m_controls.setBindings(settings.bindings);
    if (m_services.mixer)
        m_services.mixer->setVolumes(1.0 * settings.music / Settings::fullVolume,
                                     1.0 * settings.effects / Settings::fullVolume);
    m_services.frontend->setPixels(settings.pixels);
    // The new window will not report the release of keys that are held now.
    if (m_services.frontend->setFullscreen(settings.fullscreen)) m_controls.releaseAll();
}

// ---- Loading, which happens only between ticks.

LiveLevel::Upload Session::uploader() const {
    return [frontend = m_services.frontend](const LoadedLevel& level) { frontend->upload(level); };
}

void Session::reloadLevel(Clock::time_point now) {
    if (!m_services.level->reloadIfChanged(now, uploader())) return;
    m_game->reload(m_services.level->shared());
    m_isMenuHidden = isPaused() && !m_services.frontend->hasFocus();
    if (m_services.mixer) m_services.mixer->forgetChangedFiles();
}

void Session::loadWantedLevel() {
    LiveLevel& level = *m_services.level;
    if (const auto path = m_game->campaign().wantedLevel())
        m_game->enterLevel(level.open(*path, uploader()) ? level.shared() : nullptr);
}

// ---- The frame.

void Session::update(Clock::duration elapsed) {
    m_services.frontend->showPointer(takesClicks());
    if (!takesClicks()) m_controls.takeClick();
    if (m_menus.page() && m_services.settings->reloadIfChanged()) applySettings();
    // The player cannot read a menu during a stall, such as a level's loading.
    m_menus.update(std::min<Clock::duration>(elapsed, FixedTimestep::longestFrame));
    m_inspector.recordFrame(elapsed);
    if (m_inspector.hasFreeCamera() && !m_menus.page())
        m_inspector.steerCamera(m_controls.takeInput(), elapsed);

    runTicks(elapsed);
    loadWantedLevel();

    Mode& mode = m_game->mode();
    if (m_services.mixer)
        m_services.mixer->updateMusic(mode.music(m_game->campaign(), m_menus.page()),
                                      std::chrono::duration<double>(elapsed).count());
    follow(mode.update(elapsed, m_game->campaign(), m_menus.page()));
}

void Session::runTicks(Clock::duration elapsed) {
    if (m_inspector.takeStep())
        m_game->tick(takePlayerInput());
    else if (!isPaused() && !m_inspector.isPaused())
        m_game->advance(elapsed, [this] { return takePlayerInput(); });
}

Input Session::takePlayerInput() {
    Input input = m_inspector.hasFreeCamera() ? Input{} : m_controls.takeInput();
    input.click = cellUnder(m_controls.takeClick());
    return input;
}

bool Session::takesClicks() const {
    return traits().isPlayed && !m_menus.page() &&
           m_game->campaign().playfield().ground.kind == GroundKind::Isometric;
}

/// Nothing if the pixel shows no floor.
std::optional<GridCell> Session::cellUnder(std::optional<Vec2> pixel) const {
    const auto point = pixel && takesClicks() ? m_services.frontend->worldPointAt(*pixel) : std::nullopt;
    if (!point) return std::nullopt;
    const GroundGrid& grid = *m_game->campaign().playfield().ground.grid;
    const GridCell cell = cellAt(grid.cells.toGround(*point));
    return grid.hasFloor(cell) ? std::optional(cell) : std::nullopt;
}

FrameContents Session::frameContents() {
    const Settings& settings = m_services.settings->current();
    const World& world = m_game->campaign().world();
    RenderState state = m_game->state(!m_inspector.isPaused());
    if (!settings.shake || isPaused()) state.shake = {};
    if (world.path.empty() && world.hero.pose != poses::run) state.cursor = cellUnder(m_controls.pointer());
    return {.state = std::move(state),
            .game = &*m_game,
            .bindings = &settings.bindings,
            .errors = &m_services.level->errors(),
            .inspector = &m_inspector,
            .showsHud = !traits().isBackdrop && !isPaused(),
            .menu = m_menus.menu(),
            .isMenuHidden = m_isMenuHidden};
}

}  // namespace duskhorn
