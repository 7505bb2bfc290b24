#include <chrono>
#include <iostream>
#include <thread>

#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/controls.hpp"
#include "app/data.hpp"
#include "app/playback.hpp"
#include "app/report.hpp"
#include "app/window.hpp"
#include "render/screen.hpp"
#include "scene/save_png.hpp"
#include "ui/hud.hpp"

namespace duskhorn {
namespace {

using Clock = std::chrono::steady_clock;

/// Some displays ignore vsync. These keep the game from spinning there, and when it is paused; the
/// first is shorter than any monitor's frame, so it never fights a vsync that works.
constexpr std::chrono::milliseconds shortestFrame{2};
constexpr std::chrono::milliseconds pausedFrame{33};

/// The level's name as far as a title has room for it.
std::string title(const Stage& stage) { return fmt::format("{:.60}", stage.name); }

std::filesystem::path unusedScreenshotName() {
    for (int number = 1;; ++number) {
        std::filesystem::path name = fmt::format("duskhorn-{}.png", number);
        if (!std::filesystem::exists(name)) return name;
    }
}

class Game {
public:
    Game(const PlayOptions& options, Stage& stage)
        : m_window(title(stage) + " - Duskhorn", stage.scene.view, options),
          m_renderer(stage),
          m_screen(m_renderer, stage.scene.view, options.pixels),
          m_hud(fontFolder(), stage.scene.view, title(stage)),
          m_playback(stage.action),
          m_vsync(options.vsync) {}

    void run() {
        for (Clock::time_point last = Clock::now(); m_running;) {
            for (sf::Event event{}; m_window.get().pollEvent(event);)
                if (const auto command = m_controls.handle(event)) obey(*command);

            const Clock::time_point now = Clock::now();
            if (!m_paused) m_playback.advance(now - last, [this] { return m_controls.takeInput(); });
            last = now;

            m_screen.draw(m_window.get(), frame());
            m_window.get().display();
            if (m_paused || m_vsync)
                std::this_thread::sleep_until(now + (m_paused ? pausedFrame : shortestFrame));
        }
    }

private:
    Frame frame() {
        const Moment moment = m_playback.moment();
        m_hud.update(moment.seconds, m_paused);
        return {.moment = moment, .hud = &m_hud};
    }

    void obey(Command command) {
        switch (command) {
            case Command::TogglePause:
                m_paused = !m_paused;
                m_controls.takeInput();  // What was pressed during the pause must not fire now.
                break;
            case Command::Pause:
                // A window that has just opened, as on F11, loses the focus and gets it straight back.
                m_paused = m_paused || !m_window.get().hasFocus();
                break;
            case Command::Screenshot: saveScreenshot(); break;
            case Command::Quit: m_running = false; break;
            case Command::ToggleFullscreen:
                m_window.toggleFullscreen();
                m_controls.releaseAll();
                break;
        }
    }

    /// A picture that cannot be saved is no reason to end the game.
    void saveScreenshot() {
        try {
            const std::filesystem::path name = unusedScreenshotName();
            savePng(m_screen.capture(sizeOf(m_window.get()), frame()), name);
            std::cout << "Saved " << std::filesystem::absolute(name).string() << '\n' << std::flush;
        } catch (const std::exception& error) {
            reportError(error.what());
        }
    }

    GameWindow m_window;
    Renderer m_renderer;
    Screen m_screen;
    Hud m_hud;
    Playback m_playback;
    Controls m_controls;
    bool m_vsync;
    bool m_paused = false;
    bool m_running = true;
};

}  // namespace

void run(const PlayOptions& options, Stage& stage) { Game(options, stage).run(); }

}  // namespace duskhorn
