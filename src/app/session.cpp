#include "app/session.hpp"

#include <thread>
#include <utility>

#include <fmt/format.h>

#include "app/data.hpp"
#include "app/platform/sound_card.hpp"
#include "app/report.hpp"
#include "ui/hud/compass.hpp"
#include "ui/problems.hpp"

namespace duskhorn {
namespace {

/// Some displays ignore vsync. These keep the game from spinning there, and when it is paused; the
/// first is shorter than any monitor's frame, so it never fights a vsync that works.
constexpr std::chrono::milliseconds shortestFrame{2};
constexpr std::chrono::milliseconds pausedFrame{33};

constexpr std::chrono::seconds idleBeforeDemo{15};

/// The title's camera goes at this share of a tour's speed.
constexpr double titlePace = 0.35;

/// As the command line changes them.
Settings inForce(Settings settings, const PlayOptions& options) {
    settings.fullscreen = options.fullscreen || (settings.fullscreen && !options.scale);
    settings.pixels = options.pixels.value_or(settings.pixels);
    return settings;
}

WindowOptions windowFor(WindowOptions options, const Settings& settings) {
    options.fullscreen = settings.fullscreen;
    return options;
}

}  // namespace

Session::Session(const PlayOptions& options, LiveLevel& level, std::optional<Replay> replay)
    : m_options(&options),
      m_level(&level),
      m_settings(inForce(m_saves.loadSettings(), options)),
      m_window(options.title ? "Duskhorn" : fmt::format("{:.60} - Duskhorn", level.loaded().name),
               level.loaded().scene.view, windowFor(options, m_settings)),
      m_renderer(level.loaded(), options.overdraw),
      m_screen(m_renderer, m_settings.pixels),
      m_pen(assetFolder()),
      m_menus(m_settings) {
    level.onLoad([this](const LoadedLevel& loaded) {
        m_renderer.use(loaded);
        m_costs = {};
    });
    if (!options.mute && !options.tour) {
        if (auto card = openSoundCard())
            m_mixer.emplace(std::move(card), assetFolder() / "sounds", reportWarning);
        else
            reportWarning("there is no sound card, so the game is silent");
    }
    applySettings();

    if (options.title) {
        showTitle();
        return;
    }
    if (options.record) m_recorder.emplace(level.path(), *options.record);
    if (replay) m_replay.emplace(std::move(*replay));
    const Mode mode = m_replay ? Mode::Watch : Mode::Play;
    start(options.tour ? Mode::Tour : mode, {level.path()});
}

void Session::run(const std::function<bool()>& interrupted) {
    for (Clock::time_point last = Clock::now(); m_running && !interrupted();) {
        while (const auto event = m_window.pollEvent()) handle(*event);

        const Clock::time_point now = Clock::now();
        if (m_level->refresh(now)) {
            if (m_game->reload() && m_recorder)
                reportWarning(
                    "the action has changed during the recording, so its replay may end differently");
            m_menuHidden = isPaused() && !m_window.get().hasFocus();
            if (m_mixer) m_mixer->forgetChangedFiles();
        }
        update(now - std::exchange(last, now));

        m_screen.draw(m_window.get(), frame());
        m_window.get().display();
        if (m_options->verbose) reportCosts(now);
        if (isPaused() || m_options->vsync)
            std::this_thread::sleep_until(now + (isPaused() ? pausedFrame : shortestFrame));
    }
    saveRecording();
}

/// If the level cannot be opened, what was on show stays.
void Session::start(Mode mode, const Progress& progress) {
    if (progress.level != m_level->path() && !m_level->open(progress.level)) return;
    m_mode = mode;
    m_idle = {};
    if (mode != Mode::Title) m_menus.close();
    m_controls.takeInput();  // What was pressed in a menu must not fire now.

    Game::Setup setup{
        .progress = progress,
        .input = [this] { return nextInput(); },
        .keyLabels = [this](std::string text) { return m_settings.bindings.fillIn(std::move(text)); },
        .mixer = m_mixer && mode != Mode::Title ? &*m_mixer : nullptr,
        .showsKeys = mode == Mode::Play,
        .isBackdrop = mode == Mode::Title || mode == Mode::Tour};
    if (mode == Mode::Play && m_keepsProgress)
        setup.save = [this](const Progress& now) { m_saves.save(now); };
    m_game.emplace(*m_level, std::move(setup));
}

void Session::showTitle() {
    saveRecording();
    m_keepsProgress = true;
    start(Mode::Title, {firstLevel()});
    m_menus.openTitle(m_saves.loadProgress());
}

void Session::startDemo() {
    m_idle = {};
    Diagnostics diagnostics;
    auto demo = loadReplay(assetFolder() / "title/demo.json", diagnostics);
    report(diagnostics);
    if (!demo) return;
    const std::filesystem::path level = demo->level;
    m_replay.emplace(std::move(*demo));
    start(Mode::Demo, {level});
}

void Session::saveRecording() {
    if (m_recorder) m_recorder->finish();
    m_recorder.reset();
}

Input Session::nextInput() {
    if (m_mode == Mode::Demo || m_mode == Mode::Watch) return m_replay->next();
    Input input = m_mode == Mode::Play && !m_inspector.hasFreeCamera() ? m_controls.takeInput() : Input{};
    input.click = cellUnder(m_controls.takeClick());
    if (m_recorder) m_recorder->add(input);
    return input;
}

bool Session::takesClicks() const {
    return m_mode == Mode::Play && !m_menus.page() &&
           m_game->campaign().playfield().ground.kind == GroundKind::Isometric;
}

/// Nothing off the map.
std::optional<GridCell> Session::cellUnder(std::optional<Vec2> pixel) {
    const auto point =
        pixel && takesClicks() ? m_screen.pointAt(*pixel, sizeOf(m_window.get())) : std::nullopt;
    if (!point) return std::nullopt;
    const GroundGrid& grid = *m_game->campaign().playfield().ground.grid;
    const GridCell cell = cellAt(grid.cells.toGround(*point));
    return grid.hasFloor(cell) ? std::optional(cell) : std::nullopt;
}

void Session::updateMenus(Clock::duration elapsed) {
    if (m_menus.page()) takeUpSettings();
    // A stall, such as a level's loading, is no time in which the player could have read anything.
    m_menus.wait(std::min<Clock::duration>(elapsed, FixedTimestep::mostCaughtUp));
    m_idle = m_menus.page() == Page::Title ? m_idle + elapsed : Clock::duration{};
}

void Session::update(Clock::duration elapsed) {
    m_window.showPointer(takesClicks());
    if (!takesClicks()) m_controls.takeClick();
    updateMenus(elapsed);
    m_inspector.recordFrame(elapsed);
    if (m_inspector.hasFreeCamera() && !m_menus.page())
        m_inspector.steerCamera(m_controls.takeInput(), elapsed);
    if (m_inspector.takeStep())
        m_game->tick();
    else if (!isPaused() && !m_inspector.isPaused())
        m_game->advance(elapsed);

    const Campaign& campaign = m_game->campaign();
    if (m_mixer) {
        // The ending is left to its own tune.
        const FileRef* const music = campaign.music();
        std::filesystem::path piece = music ? music->path() : "";
        if (m_mode == Mode::Title || m_mode == Mode::Demo)
            piece = m_menus.page() == Page::Ending ? "" : assetFolder() / "music/title.ogg";
        m_mixer->updateMusic(piece, std::chrono::duration<double>(elapsed).count());
    }

    if (m_idle > idleBeforeDemo) {
        startDemo();
    } else if (m_mode == Mode::Watch && (m_replay->isDone() || campaign.isOver())) {
        m_running = false;
    } else if (m_mode == Mode::Demo && (m_replay->isDone() || campaign.isOver())) {
        showTitle();
    } else if (campaign.isOver() && !m_menus.page()) {
        const Progress won = campaign.progress();
        showTitle();
        m_menus.openEnding(won);
    }
}

Frame Session::frame() {
    Frame frame{.state = m_game->state(!m_inspector.isPaused()), .showAction = !m_options->layersOnly};
    RenderState& state = frame.state;
    const Playfield& playfield = m_game->campaign().playfield();
    if (!m_settings.shake || isPaused()) state.shake = {};
    if (m_mode == Mode::Tour) {
        state.camera =
            tourCamera({*m_options->tour, playfield.view, playfield.world, state.camera}, state.seconds);
    } else if (m_mode == Mode::Title) {
        state.camera = tourCamera({TourPath::Bounce, playfield.view, playfield.world, state.camera},
                                  titlePace * state.seconds);
        state.hero.shade = shadeOf(white, 0);
        state.body.reset();
        state.others.clear();
    } else if (!isPaused()) {
        if (frame.showAction) addPlayerAids(frame);
        frame.hud = [this](sf::RenderTarget& target) {
            m_pen.begin(m_level->loaded().scene.view);
            m_game->hud().draw(m_pen, m_game->campaign());
            if (m_mode == Mode::Demo)
                m_pen.text("Demo  ·  press any key", {m_pen.size().x - 8, 8}, ink::gold, Align::Right);
            m_pen.finish(target);
        };
    }
    frame.overlay = [this](sf::RenderTarget& target) { drawOverlay(target); };
    m_inspector.adjust(frame, m_game->campaign().world(), m_renderer, m_pen);
    return frame;
}

/// The cursor on isometric ground, and the compass on a plane.
void Session::addPlayerAids(Frame& frame) {
    const World& world = m_game->campaign().world();
    if (world.path.empty() && world.hero.pose != poses::run)
        frame.state.cursor = cellUnder(m_controls.pointer());
    if (m_game->campaign().playfield().ground.kind != GroundKind::Plane || !world.hero.isAlive()) return;
    frame.markers = [this, &world, snapshot = frame.state.hero](sf::RenderTarget& target) {
        const FramePlan& plan = m_renderer.plan();
        const Size view = m_level->loaded().scene.view;
        m_pen.begin(view, view);
        drawCompass(m_pen, world.hero,
                    Vec2{snapshot.feet.x, snapshot.depth} + plan.action.center - plan.at.camera);
        m_pen.finish(target);
    };
}

void Session::drawOverlay(sf::RenderTarget& target) {
    m_inspector.draw(target, m_pen, m_renderer);
    m_pen.begin(sizeOf(target));
    if (m_menuHidden)
        m_pen.text("Paused", m_pen.size() - Vec2{8, 20}, ink::gold, Align::Right);
    else if (m_menus.page())
        m_menus.draw(m_pen);
    m_pen.finish(target);
    m_pen.begin(sizeOf(target), Inspector::page);
    if (!m_level->errors().empty()) drawProblems(m_pen, m_level->errors());
    m_pen.finish(target);
}

/// Prints the first frame's costs, and then the means of each second's.
void Session::reportCosts(Clock::time_point now) {
    m_costs.add(m_level->loaded().scene, m_renderer.plan());
    if (now < m_nextReport) return;
    std::cout << toString(std::exchange(m_costs, {})) << '\n' << std::flush;
    m_nextReport = now + std::chrono::seconds(1);
}

}  // namespace duskhorn
