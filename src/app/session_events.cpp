// The part of a session that answers the player's keys and buttons.
#include "app/data.hpp"
#include "app/report.hpp"
#include "app/session.hpp"
#include "base/output.hpp"
#include "scene/pictures/picture.hpp"

namespace duskhorn {

void Session::handle(const InputEvent& event) {
    const bool isPress = event.isPress();
    if (isPress) m_idle = {};
    if (isPress || event.kind == InputEvent::Kind::FocusGained) m_menuHidden = false;
    if (isPress && m_menus.isRebinding()) {
        const Settings before = m_settings;
        return obey(m_menus.rebind(event), before);
    }
    if (!m_menus.page() && m_inspector.handle(event, m_level->loaded().scene)) return;

    const auto command = m_controls.handle(event);
    const auto fixedButton = m_menus.page() ? menuButton(event) : std::nullopt;
    if (m_mode == Mode::Demo && isPress && (!command || command == Command::TogglePause)) {
        showTitle();
    } else if (command && !fixedButton) {
        obey(*command);
    } else if (m_menus.page()) {
        const auto bound = m_controls.takePress();
        if (fixedButton || bound) steerMenu(fixedButton ? *fixedButton : *bound);
    }
}

void Session::obey(Command command) {
    switch (command) {
        case Command::TogglePause:
            if (m_menus.page())
                obey(m_menus.press(Button::Pause), m_settings);
            else
                m_menus.openPause();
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

void Session::steerMenu(Button button) {
    m_idle = {};
    const bool isHeard = m_menus.isListening();
    const Settings before = m_settings;
    obey(m_menus.press(button), before);
    if (m_mixer && isHeard) m_mixer->play(UiSound::Menu);
}

void Session::obey(std::optional<Choice> choice, const Settings& before) {
    if (!choice) return;
    switch (*choice) {
        case Choice::Continue:
            if (const auto progress = m_saves.loadProgress())
                start(Mode::Play, *progress);
            else
                showTitle();  // It has gone since the title was shown.
            break;
        case Choice::NewGame: start(Mode::Play, {firstLevel()}); break;
        case Choice::Resume: m_menus.close(); break;
        case Choice::ToTitle: showTitle(); break;
        case Choice::Quit: m_running = false; break;
        case Choice::SettingsChanged:
            // So what the command line or F11 changed is kept only if the player changes it here too.
            m_saves.saveChange(before, m_settings);
            applySettings();
    }
}

/// A menu shows what an editor, or another copy of the game, has saved. The window stays as it is.
void Session::takeUpSettings() {
    if (!m_saves.haveSettingsChanged()) return;
    Settings saved = m_saves.loadSettings();
    saved.fullscreen = m_settings.fullscreen;
    if (m_options->pixels) saved.pixels = m_settings.pixels;
    m_settings = saved;
    applySettings();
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
        std::cout << "Saved " << printable(std::filesystem::absolute(name).string()) << '\n' << std::flush;
    } catch (const std::exception& error) {
        reportError(messageOf(error));
    }
}

}  // namespace duskhorn
