// The window and its loop: what is on show, and where each event goes.
#pragma once

#include <chrono>
#include <optional>

#include "app/controls.hpp"
#include "app/menus.hpp"
#include "app/modes/game.hpp"
#include "app/modes/recorder.hpp"
#include "app/platform/window.hpp"
#include "render/screen.hpp"
#include "scene/frame/cost.hpp"
#include "ui/inspector/inspector.hpp"

namespace duskhorn {

class Session {
public:
    /// `level` has the first level open. With `replay`, that gives the input.
    Session(const PlayOptions& options, LiveLevel& level, std::optional<Replay> replay);

    /// Until the player quits or `interrupted` says so. Throws if a recording cannot be saved.
    void run(const std::function<bool()>& interrupted);

private:
    using Clock = std::chrono::steady_clock;

    enum class Mode : std::uint8_t {
        Title,  ///< The plains scroll by behind a menu.
        Demo,   ///< A recording plays, until any key is pressed.
        Watch,  ///< A recording plays to its end.
        Tour,
        Play,
    };

    void start(Mode mode, const Progress& progress);
    void showTitle();
    void startDemo();
    void saveRecording();
    Input nextInput();
    bool takesClicks() const;
    std::optional<GridCell> cellUnder(std::optional<Vec2> pixel);

    void handle(const InputEvent& event);
    void obey(Command command);
    void steerMenu(Button button);
    /// `before` is the settings as they were before the menu had its say.
    void obey(std::optional<Choice> choice, const Settings& before);
    void takeUpSettings();
    void applySettings();
    void saveScreenshot();

    bool isPaused() const { return m_mode != Mode::Title && m_menus.page(); }
    void updateMenus(Clock::duration elapsed);
    void update(Clock::duration elapsed);
    Frame frame();
    void addPlayerAids(Frame& frame);
    void drawOverlay(sf::RenderTarget& target);
    void reportCosts(Clock::time_point now);

    const PlayOptions* m_options;
    LiveLevel* m_level;
    Saves m_saves;
    Settings m_settings;  ///< As they are in force, with what the command line and F11 have changed.
    GameWindow m_window;
    Renderer m_renderer;
    Screen m_screen;
    Pen m_pen;
    Controls m_controls;
    Menus m_menus;
    Inspector m_inspector;
    std::optional<Mixer> m_mixer;

    Mode m_mode = Mode::Play;
    std::optional<Game> m_game;
    std::optional<ReplayReader> m_replay;
    std::optional<Recorder> m_recorder;
    bool m_keepsProgress = false;  ///< Only a game begun from the title does.
    bool m_menuHidden = false;     ///< So that an author at work in another window can see each change.
    Clock::duration m_idle{};
    CostTable m_costs;
    Clock::time_point m_nextReport;
    bool m_running = true;
};

}  // namespace duskhorn
