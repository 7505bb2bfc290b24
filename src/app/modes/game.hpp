// One game in progress: it runs a campaign's ticks, and passes their events to the mixer, HUD and mode.
#pragma once

#include "app/modes/fixed_timestep.hpp"
#include "app/modes/mode.hpp"
#include "audio/mixer.hpp"
#include "stage/loaded_level.hpp"
#include "ui/hud/hud.hpp"

namespace duskhorn {

class Game {
public:
    /// `level` is the one that `progress` names. `mixer` may be null.
    Game(std::unique_ptr<Mode> mode, Progress progress, const std::shared_ptr<const LoadedLevel>& level,
         Mixer* mixer);

    /// Runs the ticks that are due, asking `player` once for each. It stops early if the campaign wants a
    /// level; the remaining ticks run in the next call.
    void advance(std::chrono::nanoseconds elapsed, const std::function<Input()>& player);
    void tick(Input player);

    /// Answers `Campaign::wantedLevel`, and so completes the tick that asked. Null if the load failed.
    void enterLevel(const std::shared_ptr<const LoadedLevel>& level);
    /// Switches to a new version of the current level.
    void reload(const std::shared_ptr<const LoadedLevel>& level);

    /// If `interpolates`, the state is between the last two ticks. If not, it is the last tick's.
    RenderState state(bool interpolates) const;

    Mode& mode() { return *m_mode; }
    const Mode& mode() const { return *m_mode; }
    const Campaign& campaign() const { return m_campaign; }
    const Hud& hud() const { return m_hud; }

private:
    void finishTick();

    std::unique_ptr<Mode> m_mode;
    Mixer* m_mixer;
    Campaign m_campaign;
    FixedTimestep m_timestep;
    Hud m_hud;
};

}  // namespace duskhorn
