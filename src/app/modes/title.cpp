// The title screen: the first level scrolls by, with no actors, behind the menus.
#include "app/data.hpp"
#include "app/modes/mode.hpp"

namespace duskhorn {
namespace {

constexpr std::chrono::seconds idleBeforeDemo{15};

/// The title's camera moves at this share of a tour's speed.
constexpr double titlePace = 0.35;

class TitleMode final : public Mode {
public:
    TitleMode() : Mode({.isBackdrop = true, .isBehindMenu = true}) {}

    std::optional<Transition> update(std::chrono::nanoseconds elapsed, const Campaign& /*campaign*/,
                                     std::optional<Page> page) override {
        m_idle = page == Page::Title ? m_idle + elapsed : std::chrono::nanoseconds{};
        if (m_idle <= idleBeforeDemo) return std::nullopt;
        m_idle = {};  // If the demo cannot be loaded, the wait begins again.
        return Transition::Demo;
    }

    /// The ending is silent, so that the victory tune can be heard.
    std::filesystem::path music(const Campaign& /*campaign*/, std::optional<Page> page) const override {
        return page == Page::Ending ? "" : titleMusic();
    }

    void adjust(RenderState& state, const Playfield& playfield) const override {
        state.camera = tourCamera({TourPath::Bounce, playfield.view, playfield.world, state.camera},
                                  titlePace * state.seconds);
        state.hero.shade = shadeOf(white, 0);
        state.body.reset();
        state.others.clear();
    }

    void onActivity() override { m_idle = {}; }

private:
    std::chrono::nanoseconds m_idle{};
};

}  // namespace

std::unique_ptr<Mode> makeTitleMode() { return std::make_unique<TitleMode>(); }

}  // namespace duskhorn
