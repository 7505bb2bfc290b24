// The game's window: its events, and its switch to fullscreen and back.
#pragma once

#include <string_view>

#include <SFML/Graphics/RenderWindow.hpp>

#include "app/options.hpp"
#include "ui/input_event.hpp"

namespace duskhorn {

class GameWindow {
public:
    GameWindow(std::string_view title, Size view, const WindowOptions& options);

    sf::RenderWindow& get() { return m_window; }
    const sf::RenderWindow& get() const { return m_window; }

    /// The next event that the game has a use for, if one is waiting.
    std::optional<InputEvent> pollEvent();

    /// True if that is a change. On leaving fullscreen, the window returns to its earlier size.
    bool setFullscreen(bool fullscreen);

    /// In fullscreen, the mouse's pointer is hidden unless this asks for it.
    void showPointer(bool shown);

private:
    void open();

    sf::RenderWindow m_window;
    sf::String m_title;
    Size m_windowedSize;
    bool m_fullscreen;
    bool m_vsync;
    bool m_showsPointer = false;
};

}  // namespace duskhorn
