// Watching a replay: the `replay` command, and the demo that an idle title screen starts.
#include "app/data.hpp"
#include "app/modes/mode.hpp"

namespace duskhorn {
namespace {

class WatchMode : public Mode {
public:
    WatchMode(ModeTraits traits, Replay replay, Transition atEnd)
        : Mode(traits), m_replay(std::move(replay)), m_atEnd(atEnd) {}

    Input nextInput(Input /*player*/) override { return m_replay.next(); }

    std::optional<Transition> update(std::chrono::nanoseconds /*elapsed*/, const Campaign& campaign,
                                     std::optional<Page> /*page*/) override {
        return m_replay.isDone() || campaign.isOver() ? std::optional(m_atEnd) : std::nullopt;
    }

private:
    ReplayReader m_replay;
    Transition m_atEnd;
};

class DemoMode final : public WatchMode {
public:
    explicit DemoMode(Replay replay)
        : WatchMode({.endsOnAnyKey = true, .banner = "Demo  ·  press any key"}, std::move(replay),
                    Transition::Title) {}

    std::filesystem::path music(const Campaign& /*campaign*/, std::optional<Page> /*page*/) const override {
        return titleMusic();
    }
};

}  // namespace

std::unique_ptr<Mode> makeWatchMode(Replay replay) {
    return std::make_unique<WatchMode>(ModeTraits{}, std::move(replay), Transition::Quit);
}

std::unique_ptr<Mode> makeDemoMode(Replay replay) { return std::make_unique<DemoMode>(std::move(replay)); }

}  // namespace duskhorn
