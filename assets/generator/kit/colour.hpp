// Colours, and the ramps that every lit surface is snapped to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "kit/geometry.hpp"

namespace art {

/// Laid out as in a PNG, with straight alpha. Clear unless given.
struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    constexpr bool clear() const { return a == 0; }
    constexpr bool operator==(const Colour&) const = default;
};

/// An opaque colour from 0xrrggbb.
constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), 255};
}

inline Colour mix(Colour from, Colour to, double t) {
    const auto channel = [t](double a, double b) {
        return static_cast<std::uint8_t>(roundInt(mix(a, b, t)));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

inline Colour withOpacity(Colour colour, double opacity) {
    colour.a = static_cast<std::uint8_t>(roundInt(255 * saturate(opacity)));
    return colour.clear() ? Colour{} : colour;
}

/// Up to eight colours from dark to light. A tone is a place on it in steps: 2.4 gives the third colour.
class Ramp {
public:
    constexpr Ramp(std::initializer_list<std::uint32_t> colours) {
        for (const std::uint32_t hex : colours) m_steps.at(m_count++) = rgb(hex);
    }

    Colour operator()(double tone) const {
        return m_steps[static_cast<std::size_t>(roundInt(std::clamp(tone, 0.0, lightest())))];
    }
    constexpr double lightest() const { return static_cast<double>(m_count) - 1; }

    /// This ramp seen through air of the given colour; `haze` runs from 0 (near) to 1 (lost).
    Ramp hazed(Colour air, double haze) const {
        Ramp ramp = *this;
        for (Colour& step : ramp.m_steps) step = mix(step, air, haze);
        return ramp;
    }

private:
    std::array<Colour, 8> m_steps{};
    std::size_t m_count = 0;
};

}  // namespace art
