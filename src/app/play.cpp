#include <chrono>
#include <iostream>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/controls.hpp"
#include "app/data.hpp"
#include "app/playback.hpp"
#include "app/report.hpp"
#include "app/window.hpp"
#include "render/screen.hpp"
#include "scene/cost.hpp"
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
        : m_options(&options),
          m_stage(&stage),
          m_window(title(stage) + " - Duskhorn", stage.scene.view, options),
          m_renderer(stage, options.overdraw),
          m_screen(m_renderer, stage.scene.view, options.pixels),
          m_hud(fontFolder(), stage.scene.view, title(stage)),
          m_playback(stage.action) {}

    void run() {
        for (Clock::time_point last = Clock::now(); m_running;) {
            for (sf::Event event{}; m_window.get().pollEvent(event);)
                if (const auto command = m_controls.handle(event)) obey(*command);

            const Clock::time_point now = Clock::now();
            if (!m_paused) m_playback.advance(now - last, [this] { return nextInput(); });
            last = now;

            m_screen.draw(m_window.get(), frame());
            m_window.get().display();
            if (m_options->verbose) reportCosts(now);
            if (m_paused || m_options->vsync)
                std::this_thread::sleep_until(now + (m_paused ? pausedFrame : shortestFrame));
        }
    }

private:
    Input nextInput() {
        const Input input = m_controls.takeInput();
        return m_options->tour ? Input{} : input;
    }

    Frame frame() {
        Moment moment = m_playback.moment();
        if (const auto path = m_options->tour)
            moment.camera = tourCamera({*path, m_stage->action.view, m_stage->action.world, moment.camera},
                                       moment.seconds);
        m_hud.update(moment.seconds, m_paused);
        const bool showHud = m_paused || !m_options->tour;
        return {.moment = moment, .showAction = !m_options->layersOnly, .hud = showHud ? &m_hud : nullptr};
    }

    /// Prints the first frame's costs, and then the means of each second's.
    void reportCosts(Clock::time_point now) {
        m_costs.add(m_stage->scene, m_renderer.plan());
        if (now < m_nextReport) return;
        std::cout << toString(std::exchange(m_costs, {})) << '\n' << std::flush;
        m_nextReport = now + std::chrono::seconds(1);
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

    const PlayOptions* m_options;
    const Stage* m_stage;
    GameWindow m_window;
    Renderer m_renderer;
    Screen m_screen;
    Hud m_hud;
    Playback m_playback;
    Controls m_controls;
    CostSheet m_costs;
    Clock::time_point m_nextReport;
    bool m_paused = false;
    bool m_running = true;
};

}  // namespace

void run(const PlayOptions& options, Stage& stage) { Game(options, stage).run(); }

}  // namespace duskhorn
