// What is written over the game: the level's title, health, keys, the boss's health, and messages.
#pragma once

#include <functional>
#include <string>

#include "sim/journey.hpp"
#include "ui/heartbeat.hpp"

namespace duskhorn {

class Hud {
public:
    /// Puts the player's own keys in place of {left}, {right}, {up}, {down}, {jump} and {attack}.
    using KeyNames = std::function<std::string(std::string)>;

    explicit Hud(KeyNames keyNames) : m_keyNames(std::move(keyNames)) {}

    /// Follows one tick. True if his heart beats, and is weak enough to be heard.
    bool tick(const Journey& journey);

    /// Shows the title afresh, and the basic keys with it if asked.
    void announce(std::string_view level, bool withKeys);

    void draw(Pen& pen, const Journey& journey) const;

private:
    std::string message(const Journey& journey) const;

    KeyNames m_keyNames;
    Heartbeat m_heart;
    std::string m_title;
    int m_titleTicks = 0;  ///< Left, as with the note.
    std::string m_note;
    int m_noteTicks = 0;
    Keys m_keys;
};

}  // namespace duskhorn
