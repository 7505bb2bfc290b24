#include "app/menus.hpp"

#include <utility>

#include <fmt/format.h>

namespace duskhorn {
namespace {

constexpr std::chrono::nanoseconds shortestEnding = std::chrono::seconds(3);
/// Longer than the gap between the presses of a player who is still fighting.
constexpr std::chrono::nanoseconds quietTime = std::chrono::milliseconds(1'200);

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
    m_inputDelay = shortestEnding;
}

void Menus::open(Page page, std::optional<Progress> progress) {
    m_inputDelay = this->page() == Page::Ending ? quietTime : std::chrono::nanoseconds{};
    m_open = {{page}};
    m_progress = std::move(progress);
    m_rebinding.reset();
}

std::optional<Transition> Menus::press(Button button) {
    if (!acceptsInput()) {
        m_inputDelay = std::max(m_inputDelay, quietTime);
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

std::optional<Transition> Menus::back() {
    if (page() == Page::Ending) return Transition::Title;
    if (page() == Page::Pause || m_open.size() > 1) m_open.pop_back();
    return std::nullopt;
}

void Menus::rebind(const InputEvent& press) {
    const Button button = *std::exchange(m_rebinding, std::nullopt);
    Settings settings = m_settings->current();
    if (press.kind == InputEvent::Kind::PadPressed)
        settings.bindings.bindPad(button, press.padButton);
    else if (canBeBound(press.key))
        settings.bindings.bind(button, press.key);
    m_settings->change(settings);
}

std::optional<Menu> Menus::menu() {
    if (m_open.empty()) return std::nullopt;
    Menu menu = build();
    if (acceptsInput()) menu.selected = m_open.back().selected;
    return menu;
}

Menu::Item Menus::choice(std::string label, Transition transition) {
    return {std::move(label), "", [this, transition](int) { m_chosen = transition; }};
}

Menu::Item Menus::link(std::string label, Page page) {
    return {std::move(label), "", [this, page](int) { m_open.push_back({page}); }};
}

Menu::Item Menus::setting(std::string label, std::string value, std::function<void(Settings&, int)> edit) {
    return {std::move(label), std::move(value), [this, edit = std::move(edit)](int direction) {
                Settings settings = m_settings->current();
                edit(settings, direction);
                m_settings->change(settings);
            }};
}

std::vector<Menu::Item> Menus::settingsItems() {
    const Settings& current = m_settings->current();
    const auto volume = [&](std::string label, int Settings::* member) {
        return setting(std::move(label), fmt::format("{} of {}", current.*member, Settings::fullVolume),
                       [member](Settings& settings, int direction) {
                           int& level = settings.*member;
                           level = direction == 0 ? (level + 1) % (Settings::fullVolume + 1)
                                                  : std::clamp(level + direction, 0, Settings::fullVolume);
                       });
    };
    const auto toggle = [&](std::string label, bool Settings::* member) {
        return setting(std::move(label), current.*member ? "on" : "off",
                       [member](Settings& settings, int) { settings.*member = !(settings.*member); });
    };
    const auto togglePixels = [](Settings& settings, int) {
        settings.pixels = settings.pixels == Pixels::Retro ? Pixels::Smooth : Pixels::Retro;
    };
    return {volume("Music", &Settings::music),
            volume("Effects", &Settings::effects),
            toggle("Fullscreen", &Settings::fullscreen),
            setting("Pixels", std::string(wordFor(current.pixels, pixelsNames)), togglePixels),
            toggle("Screen shake", &Settings::shake),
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
                                               : m_settings->current().bindings.describe(button),
                         [this, button](int) { m_rebinding = button; }});
    }
    items.push_back(setting("Reset", "", [](Settings& settings, int) { settings.bindings = {}; }));
    return items;
}

Menu Menus::build() {
    const Bindings& keys = m_settings->current().bindings;
    const Menu::Item goBack{"Back", "", [this](int) { back(); }};
    Menu menu;
    switch (m_open.back().page) {
        case Page::Title:
            menu.items = {
                m_progress ? link("New game", Page::NewGame) : choice("New game", Transition::NewGame),
                link("Settings", Page::Settings), choice("Quit", Transition::Quit)};
            if (m_progress) menu.items.insert(menu.items.begin(), choice("Continue", Transition::Continue));
            break;
        case Page::NewGame:
            menu = {"Start a new game?",
                    {{"No, keep my saved game", "", goBack.change},
                     choice("Yes, start again", Transition::NewGame)},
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
            menu.items.insert(menu.items.begin(), {"Play on", "", goBack.change});
            menu.items.push_back(choice("Quit to title", Transition::Title));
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
                    {choice("To the title", Transition::Title)},
                    {"The bones lie still, the storm breaks, and the plains are free to run.", "",
                     fmt::format("Your time: {}", timeOf(*m_progress)),
                     fmt::format("Deaths: {}", m_progress->deaths)}};
            break;
    }
    return menu;
}

}  // namespace duskhorn
