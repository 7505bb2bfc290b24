// Keyboard, mouse and gamepad events in; the hero's input and the player's commands out.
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

/// Built from events, not polling, which would miss a quick tap and hear keys meant for other windows.
class Controls {
public:
    std::optional<Command> handle(const InputEvent& event);

    /// The input for one tick. A press counts for a tick even if it was over before the tick came.
    Input takeInput();

    /// For when the releases will never arrive.
    void releaseAll();

    /// For menus: one button that has gone down since this was last asked. Any others are forgotten.
    std::optional<Button> takePress();

    /// The window's pixel that the mouse is over, and the one that it has clicked since this was last asked.
    std::optional<Vec2> pointer() const { return m_pointer; }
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
