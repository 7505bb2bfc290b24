// Prints the resident memory through a thousand reloads and an hour of game time, and how long a reload
// takes.
#include <fstream>
#include <iostream>
#include <thread>

#include <fmt/format.h>
#include <unistd.h>

#include "app/data.hpp"
#include "app/live_level.hpp"
#include "app/modes/game.hpp"
#include "render/screen.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

double residentMegabytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

/// The game without its window, on a copy of its files.
class Soak {
public:
    Soak() : m_level({}), m_pen(assetFolder()) {
        for (const char* const folder : {"levels", "assets"})
            fs::copy(dataFolder() / folder, m_box / folder, fs::copy_options::recursive);
        if (!m_level.open(m_box / "levels/plains.json")) throw std::runtime_error("cannot open the plains");
        m_renderer.emplace(m_level.loaded());
    }

    /// Each save changes the level and its largest picture.
    void reload(int times) {
        start({});
        std::vector<double> waits;
        for (int i = 1; i <= times; ++i) {
            for (const char* const file : {"assets/plains/spires.png", "levels/plains.json"})
                m_box.write(file, readFile(m_box / file));
            const Clock::time_point saved = Clock::now();
            while (!m_level.reloadIfChanged(Clock::now(), m_upload))
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            m_game->reload(m_level.shared());
            draw();
            waits.push_back(std::chrono::duration<double, std::milli>(Clock::now() - saved).count());
            if (i % (times / 10) == 0) fmt::print("after {:4} reloads: {:.1f} MB\n", i, residentMegabytes());
        }
        std::ranges::sort(waits);
        fmt::print("from a save to its frame: median {:.0f} ms, worst {:.0f} ms\n", waits[waits.size() / 2],
                   waits.back());
    }

    /// The recorded game, again and again, drawing every tenth tick.
    void play(int minutes) {
        Diagnostics diagnostics;
        const Replay replay = loadReplay(dataFolder() / "tests/replays/full-game.json", diagnostics).value();
        constexpr int minute = 60 * ticksPerSecond;
        start(replay);
        for (int tick = 1; tick <= minutes * minute; ++tick) {
            if (m_game->mode().update({}, m_game->campaign(), std::nullopt) == Transition::Quit)
                start(replay);
            m_game->tick({});
            if (const auto path = m_game->campaign().wantedLevel()) m_game->enterLevel(open(*path));
            if (tick % 10 == 0) draw();
            if (tick % (5 * minute) == 0)
                fmt::print("after {:2} minutes: {:.1f} MB\n", tick / minute, residentMegabytes());
        }
    }

private:
    std::shared_ptr<const LoadedLevel> open(const fs::path& path) {
        if (!m_level.open(path, m_upload)) throw std::runtime_error("cannot open " + path.string());
        return m_level.shared();
    }

    void start(const Replay& replay) {
        const fs::path plains = m_box / "levels/plains.json";
        m_game.emplace(makeWatchMode(replay), Progress{plains}, open(plains), nullptr);
    }

    void draw() {
        const auto hud = [this](sf::RenderTarget& target) {
            m_pen.begin(m_level.loaded().scene.view);
            m_game->hud().draw(m_pen, m_game->campaign(), std::identity());
            m_pen.finish(target);
        };
        m_renderer->draw(m_film.open(m_level.loaded().scene.view), 1,
                         {.state = m_game->state(false), .hud = hud});
        m_film.capture();  // Waits for the driver, as presenting would.
    }

    Sandbox m_box;
    LiveLevel m_level;
    Pen m_pen;
    OffscreenTarget m_film;
    std::optional<Renderer> m_renderer;
    LiveLevel::Upload m_upload = [this](const LoadedLevel& level) { m_renderer->use(level); };
    std::optional<Game> m_game;
};

}  // namespace
}  // namespace duskhorn

int main() try {
    std::cerr.setstate(std::ios::failbit);  // Each reload would be announced.
    duskhorn::Soak soak;
    soak.reload(1'000);
    soak.play(60);
} catch (const std::exception& error) {
    std::cout << "error: " << error.what() << '\n';
    return 1;
}
