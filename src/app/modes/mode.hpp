// What differs between the title, the demo, watching a replay, a tour and play. Each has a file here.
#pragma once

#include <chrono>
#include <memory>

#include "app/menus.hpp"
#include "app/modes/recorder.hpp"
#include "sim/render_state.hpp"
#include "sim/replay.hpp"
#include "view/tour.hpp"

namespace duskhorn {

struct ModeTraits {
    bool isPlayed = false;      ///< The player controls the hero, so losing the focus pauses.
    bool isBackdrop = false;    ///< Only the scenery matters: there is no HUD, and nothing can hurt the hero.
    bool isBehindMenu = false;  ///< It keeps running, without sound effects, while a menu is open.
    bool endsOnAnyKey = false;  ///< A press that is not a command returns to the title.
    std::string_view banner{};  ///< Shown in a corner of the HUD.
};

/// Every mode runs a `Game`. The defaults suit one in which the hero stands still.
class Mode {
public:
    explicit Mode(ModeTraits traits) : m_traits(traits) {}
    virtual ~Mode() = default;

    const ModeTraits& traits() const { return m_traits; }

    /// The hero's input for the next tick, given what the player is pressing.
    virtual Input nextInput(Input /*player*/) { return {}; }

    /// Called once a frame, after its ticks, with the menu page that is open. Returns where to go next.
    virtual std::optional<Transition> update(std::chrono::nanoseconds /*elapsed*/, const Campaign& campaign,
                                             std::optional<Page> page) {
        return campaign.isOver() && !page ? std::optional(Transition::Ending) : std::nullopt;
    }

    /// Empty for silence.
    virtual std::filesystem::path music(const Campaign& campaign, std::optional<Page> /*page*/) const {
        const FileRef* const music = campaign.music();
        return music ? music->path() : "";
    }

    /// Changes what a frame shows, such as its camera.
    virtual void adjust(RenderState& /*state*/, const Playfield& /*playfield*/) const {}

    /// The player has pressed something, or moved in a menu.
    virtual void onActivity() {}
    /// The hero has reached a checkpoint or collected a key.
    virtual void onProgress(const Progress& /*progress*/) {}
    /// A reload has changed the gameplay.
    virtual void onRulesChanged() {}

    /// Called before the title opens or the program ends. Unlike a destructor, it may throw.
    virtual void finish() {}

private:
    ModeTraits m_traits;
};

std::unique_ptr<Mode> makeTitleMode();
std::unique_ptr<Mode> makeDemoMode(Replay replay);
std::unique_ptr<Mode> makeWatchMode(Replay replay);
std::unique_ptr<Mode> makeTourMode(TourPath path);

/// Progress goes to `saves`, and input to `recorder`. Either may be null.
std::unique_ptr<Mode> makePlayMode(Saves* saves, std::unique_ptr<Recorder> recorder);

}  // namespace duskhorn
