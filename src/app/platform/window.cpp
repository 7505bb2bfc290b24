#include "app/platform/window.hpp"

#include <utility>

#include <SFML/Graphics/Image.hpp>

#include "app/data.hpp"
#include "parallax/offscreen_target.hpp"

namespace duskhorn {
namespace {

Size desktopSize() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {static_cast<int>(mode.width), static_cast<int>(mode.height)};
}

}  // namespace

GameWindow::GameWindow(std::string_view title, Size view, const WindowOptions& options)
    : m_title(sf::String::fromUtf8(title.begin(), title.end())),
      m_windowedSize(options.scale ? view * *options.scale : openingSize(view, desktopSize())),
      m_fullscreen(options.fullscreen),
      m_vsync(options.vsync) {
    open();
}

void GameWindow::toggleFullscreen() {
    if (!m_fullscreen) m_windowedSize = sizeOf(m_window);
    m_fullscreen = !m_fullscreen;
    open();
}

void GameWindow::open() {
    const Size desktop = desktopSize();
    const Size size = m_fullscreen ? desktop : m_windowedSize;
    m_window.create({static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)}, m_title,
                    m_fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
    // SFML 2.5 can put the window half below the screen, and only a window manager would mend that.
    const Size spare{desktop.width - size.width, desktop.height - size.height};
    if (m_window.getPosition().y > spare.height)
        m_window.setPosition({std::max(0, spare.width / 2), std::max(0, spare.height / 2)});
    m_window.setVerticalSyncEnabled(m_vsync);
    m_window.setKeyRepeatEnabled(false);
    if (sf::Image icon; icon.loadFromFile((assetFolder() / "title/icon.png").string()))
        m_window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
    m_window.setMouseCursorVisible(!m_fullscreen || m_showsPointer);
}

void GameWindow::showPointer(bool shown) {
    if (std::exchange(m_showsPointer, shown) != shown) m_window.setMouseCursorVisible(!m_fullscreen || shown);
}

}  // namespace duskhorn
