// The part of a session that answers the player's keys and buttons.
#include "app/data.hpp"
#include "app/report.hpp"
#include "app/session.hpp"
#include "level/output.hpp"
#include "scene/save_png.hpp"

namespace duskhorn {
namespace {

/// These work in menus whatever has been bound.
std::optional<Button> menuButton(const sf::Event& event) {
    if (event.type != sf::Event::KeyPressed) return std::nullopt;
    switch (event.key.code) {
        case sf::Keyboard::Key::Left: return Button::Left;
        case sf::Keyboard::Key::Right: return Button::Right;
        case sf::Keyboard::Key::Up: return Button::Up;
        case sf::Keyboard::Key::Down: return Button::Down;
        case sf::Keyboard::Key::Enter: return Button::Jump;
        default: return std::nullopt;
    }
}

}  // namespace

void Session::handle(const sf::Event& event) {
    const bool isKey = event.type == sf::Event::KeyPressed;
    const bool isPress = isKey || event.type == sf::Event::JoystickButtonPressed;
    if (isPress) m_idle = {};
    if (isPress || event.type == sf::Event::GainedFocus) m_menuHidden = false;
    if (isPress && m_menus.isRebinding()) {
        if (const auto choice = m_menus.rebind(event)) obey(*choice);
        return;
    }
    if (isKey && !m_menus.page() && m_inspector.handle(event.key, m_level->stage().scene)) return;

    const auto command = m_controls.handle(event);
    if (m_mode == Mode::Demo && isPress && (!command || command == Command::TogglePause))
        showTitle();
    else if (command)
        obey(*command);
    else if (m_menus.page())
        steerMenu(event);
}

void Session::obey(Command command) {
    switch (command) {
        case Command::TogglePause:
            if (!m_menus.page())
                m_menus.openPause();
            else if (const auto choice = m_menus.press(Button::Pause))
                obey(*choice);
            m_controls.takePress();
            break;
        case Command::Pause:
            // A window that has just opened, as on F11, loses the focus and gets it straight back.
            if (m_mode == Mode::Play && !m_menus.page() && !m_window.get().hasFocus()) m_menus.openPause();
            break;
        case Command::Screenshot: saveScreenshot(); break;
        case Command::Quit: m_running = false; break;
        case Command::ToggleFullscreen:
            m_settings.fullscreen = !m_settings.fullscreen;
            applySettings();
            break;
    }
}

void Session::steerMenu(const sf::Event& event) {
    const auto bound = m_controls.takePress();
    const auto button = menuButton(event) ? menuButton(event) : bound;
    if (!button) return;
    m_idle = {};
    const Settings before = m_settings;
    const auto choice = m_menus.press(*button);
    // What the command line or F11 changed is kept only if the player changes it here too.
    if (m_settings.fullscreen != before.fullscreen) m_saved.fullscreen = m_settings.fullscreen;
    if (m_settings.pixels != before.pixels) m_saved.pixels = m_settings.pixels;
    if (choice) obey(*choice);
    if (m_mixer) m_mixer->playStock("menu");
}

void Session::obey(Choice choice) {
    switch (choice) {
        case Choice::Continue: start(Mode::Play, Progress(m_progress.value())); break;
        case Choice::NewGame: start(Mode::Play, {firstLevel()}); break;
        case Choice::Resume: m_menus.close(); break;
        case Choice::ToTitle: showTitle(); break;
        case Choice::Quit: m_running = false; break;
        case Choice::SettingsChanged: {
            Settings kept = m_settings;
            kept.fullscreen = m_saved.fullscreen;
            kept.pixels = m_saved.pixels;
            m_saves.save(m_saved = kept);
            applySettings();
        }
    }
}

void Session::applySettings() {
    m_controls.setBindings(m_settings.bindings);
    m_screen.setPixels(m_settings.pixels);
    if (m_mixer)
        m_mixer->setVolumes(1.0 * m_settings.music / Settings::fullVolume,
                            1.0 * m_settings.effects / Settings::fullVolume);
    if (m_window.isFullscreen() == m_settings.fullscreen) return;
    m_window.toggleFullscreen();
    m_controls.releaseAll();
}

/// A picture that cannot be saved is no reason to end the game.
void Session::saveScreenshot() {
    try {
        const std::filesystem::path name = unusedName("duskhorn-", ".png");
        savePng(m_screen.capture(sizeOf(m_window.get()), frame()), name);
        std::cout << "Saved " << std::filesystem::absolute(name).string() << '\n' << std::flush;
    } catch (const std::exception& error) {
        reportError(error.what());
    }
}

}  // namespace duskhorn
