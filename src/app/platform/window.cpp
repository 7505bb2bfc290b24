#include "app/platform/window.hpp"

#include <utility>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Window/Event.hpp>

#include "app/data.hpp"
#include "parallax/offscreen_target.hpp"

namespace duskhorn {
namespace {

Size desktopSize() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {static_cast<int>(mode.width), static_cast<int>(mode.height)};
}

constexpr Key toKey(sf::Keyboard::Key code) {
    const bool isKnown = code >= sf::Keyboard::Key::A && code <= sf::Keyboard::Key::F12;
    return isKnown ? static_cast<Key>(code) : Key::Other;
}
static_assert(toKey(sf::Keyboard::Key::A) == Key::A && toKey(sf::Keyboard::Key::Escape) == Key::Escape &&
              toKey(sf::Keyboard::Key::Space) == Key::Space && toKey(sf::Keyboard::Key::Left) == Key::Left &&
              toKey(sf::Keyboard::Key::F12) == Key::F12);
static_assert(sf::Joystick::ButtonCount == padButtonCount);

std::optional<InputEvent> translateTilt(const sf::Event::JoystickMoveEvent& move) {
#ifdef _WIN32
    constexpr double dPadDown = -1;
#else
    constexpr double dPadDown = 1;
#endif
    const auto moved = [&](PadAxis axis, double sign) {
        return InputEvent{.kind = InputEvent::Kind::PadMoved,
                          .pad = move.joystickId,
                          .axis = axis,
                          .tilt = sign * move.position / 100};
    };
    switch (move.axis) {
        case sf::Joystick::Axis::X: return moved(PadAxis::StickX, 1);
        case sf::Joystick::Axis::Y: return moved(PadAxis::StickY, 1);
        case sf::Joystick::Axis::PovX: return moved(PadAxis::DPadX, 1);
        case sf::Joystick::Axis::PovY: return moved(PadAxis::DPadY, dPadDown);
        default: return std::nullopt;
    }
}

/// This is the only file that knows SFML's events, which differ between its versions.
std::optional<InputEvent> translate(const sf::Event& event) {
    using Kind = InputEvent::Kind;
    const auto key = [&](Kind kind) {
        return InputEvent{.kind = kind,
                          .key = toKey(event.key.code),
                          .control = event.key.control,
                          .shift = event.key.shift};
    };
    const auto mouse = [](Kind kind, int x, int y) {
        return InputEvent{.kind = kind, .pixel = toVec2({x, y})};
    };
    const auto padButton = [&](Kind kind) {
        return InputEvent{
            .kind = kind, .pad = event.joystickButton.joystickId, .padButton = event.joystickButton.button};
    };
    switch (event.type) {
        case sf::Event::Closed: return InputEvent{Kind::Closed};
        case sf::Event::LostFocus: return InputEvent{Kind::FocusLost};
        case sf::Event::GainedFocus: return InputEvent{Kind::FocusGained};
        case sf::Event::KeyPressed: return key(Kind::KeyPressed);
        case sf::Event::KeyReleased: return key(Kind::KeyReleased);
        case sf::Event::MouseMoved: return mouse(Kind::MouseMoved, event.mouseMove.x, event.mouseMove.y);
        case sf::Event::MouseLeft: return InputEvent{Kind::MouseExited};
        case sf::Event::MouseButtonPressed:
            if (event.mouseButton.button != sf::Mouse::Button::Left) return std::nullopt;
            return mouse(Kind::MouseClicked, event.mouseButton.x, event.mouseButton.y);
        case sf::Event::JoystickButtonPressed: return padButton(Kind::PadPressed);
        case sf::Event::JoystickButtonReleased: return padButton(Kind::PadReleased);
        case sf::Event::JoystickMoved: return translateTilt(event.joystickMove);
        case sf::Event::JoystickDisconnected:
            return InputEvent{.kind = Kind::PadDisconnected, .pad = event.joystickConnect.joystickId};
        default: return std::nullopt;
    }
}

}  // namespace

GameWindow::GameWindow(std::string_view title, Size view, const WindowOptions& options)
    : m_title(sf::String::fromUtf8(title.begin(), title.end())),
      m_windowedSize(options.scale ? view * *options.scale : openingSize(view, desktopSize())),
      m_fullscreen(options.fullscreen),
      m_vsync(options.vsync) {
    open();
}

std::optional<InputEvent> GameWindow::pollEvent() {
    for (sf::Event event{}; m_window.pollEvent(event);)
        if (const auto ours = translate(event)) return ours;
    return std::nullopt;
}

bool GameWindow::setFullscreen(bool fullscreen) {
    if (fullscreen == m_fullscreen) return false;
    if (fullscreen) m_windowedSize = sizeOf(m_window);
    m_fullscreen = fullscreen;
    open();
    return true;
}

void GameWindow::open() {
    const Size desktop = desktopSize();
    const Size size = m_fullscreen ? desktop : m_windowedSize;
    m_window.create({static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)}, m_title,
                    m_fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
    // SFML 2.5 can put the window half below the screen, and only a window manager would correct that.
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
