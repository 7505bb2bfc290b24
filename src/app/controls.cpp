#include "app/controls.hpp"

#include <algorithm>
#include <utility>

namespace duskhorn {
namespace {

using Key = sf::Keyboard::Key;
using Stick = sf::Joystick::Axis;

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

std::optional<Button> Controls::buttonFor(const sf::Event::JoystickMoveEvent& move) {
    const bool sideways = move.axis == Stick::X || move.axis == Stick::PovX;
    if (sideways && move.position < -runTilt) return Button::Left;
    if (sideways && move.position > runTilt) return Button::Right;
    if (move.axis == Stick::Y && move.position > crouchTilt) return Button::Down;
    if (move.axis == Stick::PovY && move.position * dPadDown > crouchTilt) return Button::Down;
    if (move.axis == Stick::Y && move.position < -crouchTilt) return Button::Up;
    if (move.axis == Stick::PovY && move.position * dPadDown < -crouchTilt) return Button::Up;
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
        case sf::Event::KeyPressed:
            if (const auto command = commandFor(event.key)) return command;
            if (m_bindings.buttonFor(event.key.code) == Button::Pause) return Command::TogglePause;
            hold(key(), m_bindings.buttonFor(event.key.code));
            break;
        case sf::Event::KeyReleased: hold(key(), std::nullopt); break;
        case sf::Event::MouseMoved: m_pointer = toVec2({event.mouseMove.x, event.mouseMove.y}); break;
        case sf::Event::MouseLeft: m_pointer.reset(); break;
        case sf::Event::MouseButtonPressed:
            if (event.mouseButton.button == sf::Mouse::Button::Left)
                m_click = toVec2({event.mouseButton.x, event.mouseButton.y});
            break;
        case sf::Event::JoystickButtonPressed:
            if (!m_focused) break;
            if (m_bindings.buttonForPad(pad.button) == Button::Pause) return Command::TogglePause;
            hold({Device::PadButton, pad.joystickId, pad.button}, m_bindings.buttonForPad(pad.button));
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
                      .jumpPressed = m_pressed.contains(Button::Jump),
                      .up = down(Button::Up),
                      .upPressed = m_pressed.contains(Button::Up),
                      .attackPressed = m_pressed.contains(Button::Attack)};
    m_pressed.clear();
    return input;
}

std::optional<Button> Controls::takePress() {
    const auto pressed = std::exchange(m_pressed, {});
    return pressed.empty() ? std::nullopt : std::optional(*pressed.begin());
}

void Controls::releaseAll() {
    m_held.clear();
    m_pressed.clear();
}

}  // namespace duskhorn
