// Turns keyboard, mouse and gamepad events into the hero's input and the player's commands.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "app/bindings.hpp"
#include "sim/world.hpp"

namespace duskhorn {

enum class Command : std::uint8_t { TogglePause, Pause, ToggleFullscreen, Screenshot, Quit };

/// It follows events, because polling would miss a quick tap and see keys meant for other windows.
class Controls {
public:
    std::optional<Command> handle(const InputEvent& event);

    /// The input for one tick. A press counts even if the key was released before the tick.
    Input takeInput();

    /// For when no release events will arrive, as after losing the focus.
    void releaseAll();

    /// For menus: one button that has been pressed since the last call. Any others are dropped.
    std::optional<Button> takePress();

    /// The window's pixel under the mouse.
    std::optional<Vec2> pointer() const { return m_pointer; }
    /// The pixel that has been clicked since the last call, if any.
    std::optional<Vec2> takeClick() { return std::exchange(m_click, std::nullopt); }

    void setBindings(const Bindings& bindings) { m_bindings = bindings; }

private:
    enum class Device : std::uint8_t { Key, PadButton, PadAxis };

    /// One thing that can be held: its kind, its gamepad and its number.
    using Source = std::tuple<Device, unsigned, unsigned>;

    /// `button` is what the source now holds down, if anything.
    void hold(Source source, std::optional<Button> button);

    Bindings m_bindings;
    std::map<Source, Button> m_held;
    std::set<Button> m_pressed;  ///< Since the last tick.
    std::optional<Vec2> m_pointer;
    std::optional<Vec2> m_click;
    bool m_focused = true;  ///< Gamepad events arrive even when another window has the focus.
};

}  // namespace duskhorn
