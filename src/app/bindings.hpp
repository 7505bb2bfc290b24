// Which keys and gamepad buttons do what, and the names by which settings and messages call them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <SFML/Window/Keyboard.hpp>

namespace duskhorn {

enum class Button : std::uint8_t { Left, Right, Up, Down, Jump, Attack, Pause };

/// In the order of Button.
constexpr auto buttonNames =
    std::to_array<std::string_view>({"left", "right", "up", "down", "jump", "attack", "pause"});

struct Binding {
    std::vector<sf::Keyboard::Key> keys;
    std::vector<unsigned> pad;  ///< The driver's own numbers. Sticks and D-pads always steer.

    friend bool operator==(const Binding&, const Binding&) = default;
};

class Bindings {
public:
    Bindings();

    Binding& operator[](Button button) { return m_bindings[static_cast<std::size_t>(button)]; }
    const Binding& operator[](Button button) const { return m_bindings[static_cast<std::size_t>(button)]; }

    std::optional<Button> buttonFor(sf::Keyboard::Key key) const { return find(&Binding::keys, key); }
    std::optional<Button> buttonForPad(unsigned number) const { return find(&Binding::pad, number); }

    /// Makes this the button's only key, or pad button. One that is left with none gets the old ones or, if
    /// there were none, a spare.
    void bind(Button button, sf::Keyboard::Key key);
    void bindPad(Button button, unsigned number);

    /// Gives a spare key to each button that no key works, and returns those buttons. Pause has Escape.
    std::vector<Button> fillGaps();

    /// All its keys and pad buttons, for people.
    std::string describe(Button button) const;
    /// Puts each button's first key in place of its name in curly brackets.
    std::string fillIn(std::string text) const;

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    template <class T>
    std::optional<Button> find(std::vector<T> Binding::* list, T value) const {
        for (std::size_t i = 0; i < m_bindings.size(); ++i)
            if (std::ranges::count(m_bindings[i].*list, value) > 0) return static_cast<Button>(i);
        return std::nullopt;
    }

    /// Returns the button that is left with none, if there is one.
    template <class T>
    std::optional<Button> bind(Button button, std::vector<T> Binding::* list, T value);

    std::array<Binding, buttonNames.size()> m_bindings;
};

/// The keys that can be bound, in SFML's order, each in lower case.
std::span<const std::string_view> keyNames();

/// Escape and the function keys keep their own jobs.
bool canBeBound(sf::Keyboard::Key key);

}  // namespace duskhorn
