#include "app/menus.hpp"

#include <utility>

#include <fmt/format.h>

namespace duskhorn {
namespace {

/// The ending shows for at least the first. The second is longer than the gap in anyone's tapping.
constexpr std::chrono::nanoseconds leastEnding = std::chrono::seconds(3);
constexpr std::chrono::nanoseconds calm = std::chrono::milliseconds(1'200);

std::string timeOf(const Progress& progress) {
    const std::int64_t seconds = progress.ticks / ticksPerSecond;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace

std::optional<Button> menuButton(const InputEvent& event) {
    if (event.kind != InputEvent::Kind::KeyPressed) return std::nullopt;
    switch (event.key) {
        case Key::Left: return Button::Left;
        case Key::Right: return Button::Right;
        case Key::Up: return Button::Up;
        case Key::Down: return Button::Down;
        case Key::Enter: return Button::Jump;
        default: return std::nullopt;
    }
}

void Menus::openEnding(const Progress& progress) {
    open(Page::Ending, progress);
    m_deafFor = leastEnding;
}

void Menus::open(Page page, std::optional<Progress> progress) {
    m_deafFor = this->page() == Page::Ending ? calm : std::chrono::nanoseconds{};
    m_open = {{page}};
    m_progress = std::move(progress);
    m_rebinding.reset();
}

std::optional<Choice> Menus::press(Button button) {
    if (!isListening()) {
        m_deafFor = std::max(m_deafFor, calm);
        return std::nullopt;
    }
    const Menu menu = build();
    const std::size_t count = menu.items.size();
    std::size_t& selected = m_open.back().selected;
    const Menu::Item& item = menu.items[selected];
    switch (button) {
        case Button::Up: selected = (selected + count - 1) % count; break;
        case Button::Down: selected = (selected + 1) % count; break;
        case Button::Left:
        case Button::Right:
            if (!item.value.empty() && page() != Page::Controls) item.change(button == Button::Left ? -1 : 1);
            break;
        case Button::Pause: return back();
        default: item.change(0);
    }
    return std::exchange(m_chosen, std::nullopt);
}

std::optional<Choice> Menus::back() {
    if (page() == Page::Pause) return Choice::Resume;
    if (page() == Page::Ending) return Choice::ToTitle;
    if (m_open.size() > 1) m_open.pop_back();
    return std::nullopt;
}

std::optional<Choice> Menus::rebind(const InputEvent& press) {
    const Button button = *std::exchange(m_rebinding, std::nullopt);
    if (press.kind == InputEvent::Kind::PadPressed)
        m_settings->bindings.bindPad(button, press.padButton);
    else if (canBeBound(press.key))
        m_settings->bindings.bind(button, press.key);
    return Choice::SettingsChanged;
}

Menu::Item Menus::choice(std::string label, Choice chosen) {
    return {std::move(label), "", [this, chosen](int) { m_chosen = chosen; }};
}

Menu::Item Menus::link(std::string label, Page page) {
    return {std::move(label), "", [this, page](int) { m_open.push_back({page}); }};
}

std::vector<Menu::Item> Menus::settingsItems() {
    Settings& settings = *m_settings;
    const auto item = [this](std::string label, std::string value, auto change) {
        return Menu::Item{std::move(label), std::move(value), [this, change](int way) {
                              change(way);
                              m_chosen = Choice::SettingsChanged;
                          }};
    };
    const auto volume = [&](std::string label, int& level) {
        return item(std::move(label), fmt::format("{} of {}", level, Settings::fullVolume),
                    [&level](int way) {
                        level = way == 0 ? (level + 1) % (Settings::fullVolume + 1)
                                         : std::clamp(level + way, 0, Settings::fullVolume);
                    });
    };
    const auto toggle = [&](std::string label, bool& isOn) {
        return item(std::move(label), isOn ? "on" : "off", [&isOn](int) { isOn = !isOn; });
    };
    const bool isRetro = settings.pixels == Pixels::Retro;
    return {volume("Music", settings.music),
            volume("Effects", settings.effects),
            toggle("Fullscreen", settings.fullscreen),
            item("Pixels", isRetro ? "retro" : "smooth",
                 [&settings, isRetro](int) { settings.pixels = isRetro ? Pixels::Smooth : Pixels::Retro; }),
            toggle("Screen shake", settings.shake),
            link("Controls", Page::Controls)};
}

std::vector<Menu::Item> Menus::controlsItems() {
    constexpr auto labels = std::to_array<Named<Button>>({{Button::Left, "Left"},
                                                          {Button::Right, "Right"},
                                                          {Button::Up, "Climb, enter"},
                                                          {Button::Down, "Crouch, descend"},
                                                          {Button::Jump, "Jump"},
                                                          {Button::Attack, "Strike"},
                                                          {Button::Pause, "Pause"}});
    std::vector<Menu::Item> items;
    for (const Named<Button>& label : labels) {
        const Button button = label.value;
        items.push_back({std::string(label.word),
                         m_rebinding == button ? "press a key or a button; Esc to keep it"
                                               : m_settings->bindings.describe(button),
                         [this, button](int) { m_rebinding = button; }});
    }
    items.push_back({"Reset", "", [this](int) {
                         m_settings->bindings = {};
                         m_chosen = Choice::SettingsChanged;
                     }});
    return items;
}

Menu Menus::build() {
    const Bindings& keys = m_settings->bindings;
    const Menu::Item goBack{"Back", "", [this](int) { back(); }};
    Menu menu;
    switch (m_open.back().page) {
        case Page::Title:
            menu.items = {m_progress ? link("New game", Page::NewGame) : choice("New game", Choice::NewGame),
                          link("Settings", Page::Settings), choice("Quit", Choice::Quit)};
            if (m_progress) menu.items.insert(menu.items.begin(), choice("Continue", Choice::Continue));
            break;
        case Page::NewGame:
            menu = {
                "Start a new game?",
                {{"No, keep my saved game", "", goBack.change}, choice("Yes, start again", Choice::NewGame)},
                {fmt::format("Your saved game, with {} played, will be replaced at the first checkpoint.",
                             timeOf(*m_progress))}};
            break;
        case Page::Pause:
            menu = {"Paused",
                    settingsItems(),
                    {keys.fillIn(
                         "{left}, {right}: run  ·  {jump}: jump  ·  {up}: climb, enter  ·  {down}: crouch"),
                     keys.fillIn(
                         "{attack}: punch  ·  {down} and {attack}: punch low  ·  {attack} in the air: kick"),
                     "F1: inspector  ·  F2: layers apart  ·  F11: fullscreen  ·  F12: screenshot  ·  Ctrl+Q: "
                     "quit"}};
            menu.items.insert(menu.items.begin(), choice("Play on", Choice::Resume));
            menu.items.push_back(choice("Quit to title", Choice::ToTitle));
            break;
        case Page::Settings:
            menu = {"Settings", settingsItems()};
            menu.items.push_back(goBack);
            break;
        case Page::Controls:
            menu = {"Controls", controlsItems(), {"A gamepad's stick and D-pad always steer."}};
            menu.items.push_back(goBack);
            break;
        case Page::Ending:
            menu = {"The dusk is yours",
                    {choice("To the title", Choice::ToTitle)},
                    {"The bones lie still, the storm breaks, and the plains are free to run.", "",
                     fmt::format("Your time: {}", timeOf(*m_progress)),
                     fmt::format("Deaths: {}", m_progress->deaths)}};
            break;
    }
    return menu;
}

}  // namespace duskhorn
