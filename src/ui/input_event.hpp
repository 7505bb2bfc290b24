// What the player does to the window, the keyboard, the mouse and gamepads, with no SFML in it.
#pragma once

#include <cstdint>

#include "view/geometry.hpp"

namespace duskhorn {

/// In SFML's order, which app/platform/window.cpp relies on and checks.
// clang-format off
enum class Key : std::uint8_t {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Num0, Num1, Num2, Num3,
    Num4, Num5, Num6, Num7, Num8, Num9, Escape, LControl, LShift, LAlt, LSystem, RControl, RShift, RAlt,
    RSystem, Menu, LBracket, RBracket, Semicolon, Comma, Period, Apostrophe, Slash, Backslash, Grave, Equal,
    Hyphen, Space, Enter, Backspace, Tab, PageUp, PageDown, End, Home, Insert, Delete, Add, Subtract,
    Multiply, Divide, Left, Right, Up, Down, Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6,
    Numpad7, Numpad8, Numpad9, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, Other,
};
// clang-format on

enum class PadAxis : std::uint8_t { StickX, StickY, DPadX, DPadY };

/// A gamepad's buttons are numbered by its driver, from 0.
constexpr unsigned padButtonCount = 32;

/// Only the members that suit its kind are set.
struct InputEvent {
    enum class Kind : std::uint8_t {
        Closed,
        FocusLost,
        FocusGained,
        KeyPressed,
        KeyReleased,
        MouseMoved,
        MouseExited,
        MouseClicked,  ///< The left button went down.
        PadPressed,
        PadReleased,
        PadMoved,
        PadDisconnected,
    };

    Kind kind = Kind::Closed;
    Key key = Key::Other;
    bool control = false;  ///< Whether Ctrl is held.
    bool shift = false;
    Vec2 pixel{};      ///< The mouse's position in the window.
    unsigned pad = 0;  ///< Which gamepad.
    unsigned padButton = 0;
    PadAxis axis = PadAxis::StickX;
    double tilt = 0;  ///< From −1 to 1; right and down are positive.

    bool isPress() const { return kind == Kind::KeyPressed || kind == Kind::PadPressed; }
};

}  // namespace duskhorn
