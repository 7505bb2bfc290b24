// A colour, as levels write it and pictures store it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace duskhorn {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Color, Color) = default;
};

constexpr Color white{255, 255, 255};

/// From `#rgb`, `#rrggbb` or `#rrggbbaa`, in either case.
std::optional<Color> parseColor(std::string_view text);

/// Each channel `share` of the way from `from` to `to`.
Color mix(Color from, Color to, double share);

constexpr Color operator*(Color a, Color b) {
    const auto product = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

/// Red, green and blue scaled by alpha. Everything is drawn in this form, in which a see-through
/// pixel changes nothing under any blend.
constexpr Color premultiplied(Color color) { return color * Color{color.a, color.a, color.a}; }

/// The premultiplied colour by which art is multiplied to give it this tint and opacity.
Color shadeOf(Color tint, double opacity);

}  // namespace duskhorn
