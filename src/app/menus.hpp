// The title, the pause menu, the settings, the controls and the ending: which is open, and what it does.
#pragma once

#include <chrono>

#include "app/settings_store.hpp"
#include "ui/menu.hpp"

namespace duskhorn {

enum class Page : std::uint8_t { Title, NewGame, Pause, Settings, Controls, Ending };

/// Where a menu, or a mode, asks the session to go next.
enum class Transition : std::uint8_t { Title, Demo, NewGame, Continue, Ending, Quit };

class Menus {
public:
    /// The menus change the settings directly.
    explicit Menus(SettingsStore& settings) : m_settings(&settings) {}

    /// These replace whatever is open. `progress` is the saved game, or the one just won.
    void openTitle(std::optional<Progress> progress) { open(Page::Title, std::move(progress)); }
    void openEnding(const Progress& progress);
    void openPause() { open(Page::Pause, std::nullopt); }
    void close() { m_open.clear(); }

    std::optional<Page> page() const {
        return m_open.empty() ? std::nullopt : std::optional(m_open.back().page);
    }
    /// The open page, to be drawn.
    std::optional<Menu> menu();

    /// While the controls page waits for a key, every press must go to `rebind`.
    bool isRebinding() const { return m_rebinding.has_value(); }
    void rebind(const InputEvent& press);

    /// The player may still be pressing buttons when the ending appears. So the ending, and the title after
    /// it, ignore presses until there have been none for a while. `update` counts that time.
    bool acceptsInput() const { return m_inputDelay == std::chrono::nanoseconds{}; }
    void update(std::chrono::nanoseconds elapsed) { m_inputDelay = std::max(m_inputDelay - elapsed, {}); }

    /// Jump and Attack choose, and Pause goes back. A page must be open.
    std::optional<Transition> press(Button button);

private:
    struct OpenPage {
        Page page = Page::Title;
        std::size_t selected = 0;
    };

    void open(Page page, std::optional<Progress> progress);
    std::optional<Transition> back();
    Menu build();
    Menu::Item choice(std::string label, Transition transition);
    Menu::Item link(std::string label, Page page);
    /// `edit` is given a copy of the settings, and the argument of `Menu::Item::change`.
    Menu::Item setting(std::string label, std::string value, std::function<void(Settings&, int)> edit);
    std::vector<Menu::Item> settingsItems();
    std::vector<Menu::Item> controlsItems();

    SettingsStore* m_settings;
    std::vector<OpenPage> m_open;  ///< A stack; the last is shown.
    std::optional<Progress> m_progress;
    std::optional<Button> m_rebinding;
    std::optional<Transition> m_chosen;
    std::chrono::nanoseconds m_inputDelay{};
};

/// The arrows and Enter work in menus, whatever they have been bound to.
std::optional<Button> menuButton(const InputEvent& event);

}  // namespace duskhorn
