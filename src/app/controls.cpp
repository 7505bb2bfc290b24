#include "app/controls.hpp"

#include <algorithm>
#include <utility>

namespace duskhorn {
namespace {

/// Sticks do not rest at zero. A thumb drifts up and down while running, so those two need more tilt.
constexpr double sidewaysTilt = 0.35;
constexpr double verticalTilt = 0.7;

std::optional<Command> commandFor(const InputEvent& press) {
    if (press.key == Key::Escape) return Command::TogglePause;
    if (press.key == Key::F11) return Command::ToggleFullscreen;
    if (press.key == Key::F12) return Command::Screenshot;
    if (press.key == Key::Q && press.control) return Command::Quit;
    return std::nullopt;
}

std::optional<Button> buttonForTilt(PadAxis axis, double tilt) {
    const bool isSideways = axis == PadAxis::StickX || axis == PadAxis::DPadX;
    if (std::abs(tilt) <= (isSideways ? sidewaysTilt : verticalTilt)) return std::nullopt;
    if (isSideways) return tilt < 0 ? Button::Left : Button::Right;
    return tilt < 0 ? Button::Up : Button::Down;
}

}  // namespace

std::optional<Command> Controls::handle(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    const Source key{Device::Key, 0, static_cast<unsigned>(event.key)};
    const Source padButton{Device::PadButton, event.pad, event.padButton};
    switch (event.kind) {
        case Kind::Closed: return Command::Quit;
        case Kind::FocusLost:
            releaseAll();
            m_focused = false;
            return Command::Pause;
        case Kind::FocusGained: m_focused = true; break;
        case Kind::KeyPressed:
            if (const auto command = commandFor(event)) return command;
            if (m_bindings.buttonFor(event.key) == Button::Pause) return Command::TogglePause;
            hold(key, m_bindings.buttonFor(event.key));
            break;
        case Kind::KeyReleased: hold(key, std::nullopt); break;
        case Kind::MouseMoved: m_pointer = event.pixel; break;
        case Kind::MouseExited: m_pointer.reset(); break;
        case Kind::MouseClicked: m_click = event.pixel; break;
        case Kind::PadPressed:
            if (!m_focused) break;
            if (m_bindings.buttonForPad(event.padButton) == Button::Pause) return Command::TogglePause;
            hold(padButton, m_bindings.buttonForPad(event.padButton));
            break;
        case Kind::PadReleased: hold(padButton, std::nullopt); break;
        case Kind::PadMoved:
            hold({Device::PadAxis, event.pad, static_cast<unsigned>(event.axis)},
                 m_focused ? buttonForTilt(event.axis, event.tilt) : std::nullopt);
            break;
        case Kind::PadDisconnected:
            std::erase_if(m_held, [&](const auto& held) {
                const auto& [device, pad, number] = held.first;
                return device != Device::Key && pad == event.pad;
            });
            break;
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
