// Which keys and gamepad buttons do what, and their names in settings and messages.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/words.hpp"
#include "ui/input_event.hpp"

namespace duskhorn {

enum class Button : std::uint8_t { Left, Right, Up, Down, Jump, Attack, Pause };

constexpr auto buttonNames = std::to_array<Named<Button>>({{Button::Left, "left"},
                                                           {Button::Right, "right"},
                                                           {Button::Up, "up"},
                                                           {Button::Down, "down"},
                                                           {Button::Jump, "jump"},
                                                           {Button::Attack, "attack"},
                                                           {Button::Pause, "pause"}});

/// The keys that a settings file can name.
// clang-format off
constexpr auto keyNames = std::to_array<Named<Key>>({
    {Key::A, "a"}, {Key::B, "b"}, {Key::C, "c"}, {Key::D, "d"}, {Key::E, "e"}, {Key::F, "f"}, {Key::G, "g"},
    {Key::H, "h"}, {Key::I, "i"}, {Key::J, "j"}, {Key::K, "k"}, {Key::L, "l"}, {Key::M, "m"}, {Key::N, "n"},
    {Key::O, "o"}, {Key::P, "p"}, {Key::Q, "q"}, {Key::R, "r"}, {Key::S, "s"}, {Key::T, "t"}, {Key::U, "u"},
    {Key::V, "v"}, {Key::W, "w"}, {Key::X, "x"}, {Key::Y, "y"}, {Key::Z, "z"}, {Key::Num0, "0"},
    {Key::Num1, "1"}, {Key::Num2, "2"}, {Key::Num3, "3"}, {Key::Num4, "4"}, {Key::Num5, "5"},
    {Key::Num6, "6"}, {Key::Num7, "7"}, {Key::Num8, "8"}, {Key::Num9, "9"}, {Key::Escape, "escape"},
    {Key::LControl, "left ctrl"}, {Key::LShift, "left shift"}, {Key::LAlt, "left alt"},
    {Key::LSystem, "left system"}, {Key::RControl, "right ctrl"}, {Key::RShift, "right shift"},
    {Key::RAlt, "right alt"}, {Key::RSystem, "right system"}, {Key::Menu, "menu"}, {Key::LBracket, "["},
    {Key::RBracket, "]"}, {Key::Semicolon, ";"}, {Key::Comma, ","}, {Key::Period, "."},
    {Key::Apostrophe, "'"}, {Key::Slash, "/"}, {Key::Backslash, "\\"}, {Key::Grave, "`"}, {Key::Equal, "="},
    {Key::Hyphen, "-"}, {Key::Space, "space"}, {Key::Enter, "enter"}, {Key::Backspace, "backspace"},
    {Key::Tab, "tab"}, {Key::PageUp, "page up"}, {Key::PageDown, "page down"}, {Key::End, "end"},
    {Key::Home, "home"}, {Key::Insert, "insert"}, {Key::Delete, "delete"}, {Key::Add, "pad +"},
    {Key::Subtract, "pad -"}, {Key::Multiply, "pad *"}, {Key::Divide, "pad /"}, {Key::Left, "left"},
    {Key::Right, "right"}, {Key::Up, "up"}, {Key::Down, "down"}, {Key::Numpad0, "pad 0"},
    {Key::Numpad1, "pad 1"}, {Key::Numpad2, "pad 2"}, {Key::Numpad3, "pad 3"}, {Key::Numpad4, "pad 4"},
    {Key::Numpad5, "pad 5"}, {Key::Numpad6, "pad 6"}, {Key::Numpad7, "pad 7"}, {Key::Numpad8, "pad 8"},
    {Key::Numpad9, "pad 9"},
});
// clang-format on

struct Binding {
    std::vector<Key> keys;
    std::vector<unsigned> pad;  ///< The driver's own numbers. Sticks and D-pads always steer.

    friend bool operator==(const Binding&, const Binding&) = default;
};

class Bindings {
public:
    Bindings();

    Binding& operator[](Button button) { return m_bindings[std::to_underlying(button)]; }
    const Binding& operator[](Button button) const { return m_bindings[std::to_underlying(button)]; }

    std::optional<Button> buttonFor(Key key) const { return find(&Binding::keys, key); }
    std::optional<Button> buttonForPad(unsigned number) const { return find(&Binding::pad, number); }

    /// Makes this the button's only key, or only pad button. If it was another button's only one, that button
    /// gets the ones that were replaced, or else a free one.
    void bind(Button button, Key key);
    void bindPad(Button button, unsigned number);

    /// Gives a free key to each button that has no working key, and returns those buttons. Pause needs none,
    /// because Escape always pauses.
    std::vector<Button> fillGaps();

    /// The button's keys and pad buttons, as a menu lists them.
    std::string describe(Button button) const;
    /// Replaces each token such as {jump} with that button's first key.
    std::string fillIn(std::string text) const;

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    template <class T>
    std::optional<Button> find(std::vector<T> Binding::* list, T value) const {
        for (const auto& [button, name] : buttonNames)
            if (std::ranges::contains((*this)[button].*list, value)) return button;
        return std::nullopt;
    }

    /// Returns the button that this leaves unbound, if any.
    template <class T>
    std::optional<Button> bind(Button button, std::vector<T> Binding::* list, T value);

    std::array<Binding, buttonNames.size()> m_bindings;
};

/// Escape and the function keys cannot.
bool canBeBound(Key key);

}  // namespace duskhorn
