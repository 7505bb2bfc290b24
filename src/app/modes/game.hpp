// One game in progress: its journey, who gives the input, and what is heard, shown and saved of each tick.
#pragma once

#include "app/live_level.hpp"
#include "app/modes/fixed_timestep.hpp"
#include "audio/mixer.hpp"
#include "sim/replay.hpp"
#include "ui/hud/hud.hpp"

namespace duskhorn {

class Game {
public:
    struct Setup {
        Progress progress;
        std::function<Input()> input;
        KeyLabels keyLabels;
        Mixer* mixer = nullptr;
        std::function<void(const Progress&)> save{};  ///< Called at each checkpoint and key.
        bool showsKeys = false;
        bool isBackdrop = false;  ///< No one plays it, so nothing may move the hero.
    };

    /// `level` has `setup.progress.level` open, and outlives the game.
    Game(LiveLevel& level, Setup setup);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() = default;

    void advance(std::chrono::nanoseconds elapsed);
    void tick();

    /// Takes up the level after it has been loaded again. True if its rules have changed.
    bool reload();

    /// With `glides`, it lies between the last two ticks; without, at the last.
    RenderState state(bool glides) const;

    const Campaign& campaign() const { return m_campaign; }
    const Hud& hud() const { return m_hud; }

private:
    std::shared_ptr<const Playfield> enter(const std::filesystem::path& level);

    LiveLevel* m_level;
    Setup m_setup;
    Campaign m_campaign;
    FixedTimestep m_timestep;
    Hud m_hud;
};

}  // namespace duskhorn
