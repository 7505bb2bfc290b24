// The title, the pause menu, the settings, the controls and the ending: which is open, and what it does.
#pragma once

#include <chrono>

#include "app/saves.hpp"
#include "ui/menu.hpp"

namespace duskhorn {

enum class Page : std::uint8_t { Title, NewGame, Pause, Settings, Controls, Ending };

/// What a menu asks of the game.
enum class Choice : std::uint8_t { Continue, NewGame, Resume, ToTitle, Quit, SettingsChanged };

class Menus {
public:
    explicit Menus(Settings& settings) : m_settings(&settings) {}

    /// These replace whatever is open. `progress` is the saved game, or the one just won.
    void openTitle(std::optional<Progress> progress) { open(Page::Title, std::move(progress)); }
    void openEnding(const Progress& progress);
    void openPause() { open(Page::Pause, std::nullopt); }
    void close() { m_open.clear(); }

    std::optional<Page> page() const {
        return m_open.empty() ? std::nullopt : std::optional(m_open.back().page);
    }

    /// While the controls page waits for a key, every press is for `rebind`.
    bool isRebinding() const { return m_rebinding.has_value(); }
    std::optional<Choice> rebind(const InputEvent& press);

    /// The ending comes while the player may still be fighting. It, and the title after it, take no press
    /// until the buttons have been left alone for a while.
    void wait(std::chrono::nanoseconds elapsed) { m_deafFor = std::max(m_deafFor - elapsed, {}); }
    bool isListening() const { return m_deafFor == std::chrono::nanoseconds{}; }

    /// Jump and Attack choose, and Pause goes back.
    std::optional<Choice> press(Button button);

    void draw(Pen& pen) {
        drawMenu(pen, build(), isListening() ? std::optional(m_open.back().selected) : std::nullopt);
    }

private:
    struct Open {
        Page page = Page::Title;
        std::size_t selected = 0;
    };

    void open(Page page, std::optional<Progress> progress);
    std::optional<Choice> back();
    Menu build();
    Menu::Item choice(std::string label, Choice chosen);
    Menu::Item link(std::string label, Page page);
    std::vector<Menu::Item> settingsItems();
    std::vector<Menu::Item> controlsItems();

    Settings* m_settings;
    std::vector<Open> m_open;  ///< The last is on show.
    std::optional<Progress> m_progress;
    std::optional<Button> m_rebinding;
    std::optional<Choice> m_chosen;
    std::chrono::nanoseconds m_deafFor{};
};

/// The arrows and Enter work in menus, whatever they have been bound to.
std::optional<Button> menuButton(const InputEvent& event);

}  // namespace duskhorn
