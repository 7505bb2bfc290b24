// The game loop: where each event goes, which mode runs, and when a level is loaded. It needs no window.
#pragma once

#include <chrono>
#include <optional>

#include "app/controls.hpp"
#include "app/live_level.hpp"
#include "app/modes/game.hpp"
#include "ui/inspector/inspector.hpp"

namespace duskhorn {

/// Everything that one frame shows. The pointers are never null, and are valid until the session next runs.
struct FrameContents {
    RenderState state;
    const Game* game;
    const Bindings* bindings;
    const std::vector<Diagnostic>* errors;
    Inspector* inspector;
    bool showsHud = false;
    std::optional<Menu> menu{};
    bool isMenuHidden = false;  ///< Only the word "Paused" is drawn.
};

/// What a session needs of a window and a graphics card. `WindowFrontend` is the real one.
class Frontend {
public:
    virtual ~Frontend() = default;

    virtual std::optional<InputEvent> pollEvent() = 0;
    virtual bool hasFocus() const = 0;
    /// The point of the world that this pixel of the window showed in the last frame, if any.
    virtual std::optional<Vec2> worldPointAt(Vec2 pixel) const = 0;

    virtual void setPixels(Pixels pixels) = 0;
    /// True if that changed it, which replaces the window.
    virtual bool setFullscreen(bool fullscreen) = 0;
    virtual void showPointer(bool shown) = 0;

    /// Later frames show this level. Throws, and keeps the last level, if the card refuses a picture.
    virtual void upload(const LoadedLevel& level) = 0;
    virtual void draw(const FrameContents& contents) = 0;
    virtual void saveScreenshot(const FrameContents& contents) = 0;
};

class Session {
public:
    using Clock = std::chrono::steady_clock;

    /// All of these must outlive the session.
    struct Services {
        LiveLevel* level;  ///< It has the first level open, and the frontend has that uploaded.
        Saves* saves;
        SettingsStore* settings;
        Frontend* frontend;
        Mixer* mixer = nullptr;  ///< Null for silence.
    };

    /// `options` choose the first mode, unless there is a `replay` to watch.
    Session(Services services, const PlayOptions& options, std::optional<Replay> replay);

    /// Handles the waiting events, runs the ticks that are due by `now`, loads what is wanted, and draws.
    void runFrame(Clock::time_point now);
    /// Call this after the last frame. Throws if a recording cannot be saved.
    void finish() { m_game->mode().finish(); }

    bool isRunning() const { return m_isRunning; }
    bool isPaused() const { return m_menus.page() && !traits().isBehindMenu; }

private:
    const ModeTraits& traits() const { return m_game->mode().traits(); }
    void start(std::unique_ptr<Mode> mode, const Progress& progress);
    void follow(std::optional<Transition> transition);
    void showTitle();
    void startDemo();

    void handle(const InputEvent& event);
    void execute(Command command);
    void pressInMenu(Button button);
    void applySettings();

    LiveLevel::Upload uploader() const;
    void reloadLevel(Clock::time_point now);
    void loadWantedLevel();

    void update(Clock::duration elapsed);
    void runTicks(Clock::duration elapsed);
    Input takePlayerInput();
    bool takesClicks() const;
    std::optional<GridCell> cellUnder(std::optional<Vec2> pixel) const;
    FrameContents frameContents();

    Services m_services;
    Controls m_controls;
    Menus m_menus;
    Inspector m_inspector;
    std::optional<Game> m_game;  ///< Always set once the constructor returns.
    std::optional<Clock::time_point> m_lastFrame;
    bool m_isMenuHidden = false;  ///< So that an author working in another window can see each reload.
    bool m_isRunning = true;
};

}  // namespace duskhorn
