#include "app/controls.hpp"

#include <algorithm>

namespace duskhorn {
namespace {

using Key = sf::Keyboard::Key;
using Axis = sf::Joystick::Axis;

/// SFML gives the driver's own numbers. The first button is A or Cross on nearly every pad, and Start
/// is 7 on Xbox pads and 9 on PlayStation ones.
constexpr unsigned padJump = 0;
constexpr bool isPadStart(unsigned button) { return button == 7 || button == 9; }

/// Of 100. Sticks do not rest at zero, and a thumb that runs wanders downward, so crouching takes more.
constexpr float runTilt = 35;
constexpr float crouchTilt = 70;

#ifdef _WIN32
constexpr float dPadDown = -1;
#else
constexpr float dPadDown = 1;
#endif

std::optional<Command> commandFor(const sf::Event::KeyEvent& key) {
    if (key.code == Key::Escape) return Command::TogglePause;
    if (key.code == Key::F11) return Command::ToggleFullscreen;
    if (key.code == Key::F12) return Command::Screenshot;
    if (key.code == Key::Q && key.control) return Command::Quit;
    return std::nullopt;
}

}  // namespace

std::optional<Controls::Button> Controls::buttonFor(Key key) {
    if (key == Key::Left || key == Key::A) return Button::Left;
    if (key == Key::Right || key == Key::D) return Button::Right;
    if (key == Key::Down || key == Key::S) return Button::Down;
    if (key == Key::Space || key == Key::Z) return Button::Jump;
    return std::nullopt;
}

std::optional<Controls::Button> Controls::buttonFor(const sf::Event::JoystickMoveEvent& move) {
    const bool sideways = move.axis == Axis::X || move.axis == Axis::PovX;
    if (sideways && move.position < -runTilt) return Button::Left;
    if (sideways && move.position > runTilt) return Button::Right;
    if (move.axis == Axis::Y && move.position > crouchTilt) return Button::Down;
    if (move.axis == Axis::PovY && move.position * dPadDown > crouchTilt) return Button::Down;
    return std::nullopt;
}

std::optional<Command> Controls::handle(const sf::Event& event) {
    const auto key = [&] { return Source{Device::Key, 0, static_cast<unsigned>(event.key.code)}; };
    const auto& pad = event.joystickButton;
    switch (event.type) {
        case sf::Event::Closed: return Command::Quit;
        case sf::Event::LostFocus:
            releaseAll();
            m_focused = false;
            return Command::Pause;
        case sf::Event::GainedFocus: m_focused = true; break;
        case sf::Event::KeyPressed: hold(key(), buttonFor(event.key.code)); return commandFor(event.key);
        case sf::Event::KeyReleased: hold(key(), std::nullopt); break;
        case sf::Event::JoystickButtonPressed:
            if (!m_focused) break;
            if (isPadStart(pad.button)) return Command::TogglePause;
            if (pad.button == padJump) hold({Device::PadButton, pad.joystickId, pad.button}, Button::Jump);
            break;
        case sf::Event::JoystickButtonReleased:
            hold({Device::PadButton, pad.joystickId, pad.button}, std::nullopt);
            break;
        case sf::Event::JoystickMoved:
            hold({Device::PadAxis, event.joystickMove.joystickId, event.joystickMove.axis},
                 m_focused ? buttonFor(event.joystickMove) : std::nullopt);
            break;
        case sf::Event::JoystickDisconnected:
            std::erase_if(m_held, [&](const auto& held) {
                const auto& [device, joystick, number] = held.first;
                return device != Device::Key && joystick == event.joystickConnect.joystickId;
            });
            break;
        default: break;
    }
    return std::nullopt;
}

void Controls::hold(Source source, std::optional<Button> button) {
    const auto before = m_held.extract(source);
    if (!button) return;
    if (!before || before.mapped() != *button) m_pressed.insert(*button);
    m_held.emplace(source, *button);
}

Input Controls::takeInput() {
    const auto down = [&](Button button) {
        return m_pressed.contains(button) ||
               std::ranges::any_of(m_held, [&](const auto& held) { return held.second == button; });
    };
    const Input input{.left = down(Button::Left),
                      .right = down(Button::Right),
                      .down = down(Button::Down),
                      .jump = down(Button::Jump),
                      .jumpPressed = m_pressed.contains(Button::Jump)};
    m_pressed.clear();
    return input;
}

void Controls::releaseAll() {
    m_held.clear();
    m_pressed.clear();
}

}  // namespace duskhorn
