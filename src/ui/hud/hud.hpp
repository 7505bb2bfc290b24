// What is drawn over the game: the level's title, health, keys, the boss's health, and messages.
#pragma once

#include <string>

#include "sim/campaign.hpp"
#include "ui/hud/captions.hpp"
#include "ui/hud/heartbeat.hpp"

namespace duskhorn {

class Hud {
public:
    /// Call this after each tick. True if the hero's heart beats, and health is low enough for it to be
    /// heard.
    bool tick(const Campaign& campaign);

    /// Shows a level's title and, if `withKeys`, a caption that lists the basic keys.
    void announce(std::string_view level, bool withKeys);

    /// After a reload, the captions may no longer be true.
    void dropCaptions() { m_captions.clear(); }
    const Captions& captions() const { return m_captions; }

    void draw(Pen& pen, const Campaign& campaign, const KeyLabels& keyLabels) const;

private:
    void showWhatIsHere(const World& world, const Playfield& playfield);

    Heartbeat m_heart;
    std::string m_title;
    std::int64_t m_titleTicks = 0;  ///< Left.
    Captions m_captions;
    KeySet m_keys;
};

}  // namespace duskhorn
