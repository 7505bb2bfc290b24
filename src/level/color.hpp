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

/// Red, green and blue scaled by alpha. Everything is drawn in this form, in which a see-through
/// pixel changes nothing under any blend.
constexpr Color premultiplied(Color color) {
    const auto scaled = [&](int channel) {
        return static_cast<std::uint8_t>((channel * color.a + 127) / 255);
    };
    return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

}  // namespace duskhorn
