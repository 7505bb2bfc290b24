#include "base/color.hpp"

#include <charconv>
#include <cmath>

namespace duskhorn {

std::optional<Color> parseColor(std::string_view text) {
    if (!text.starts_with('#')) return std::nullopt;
    const char* const end = text.data() + text.size();
    std::uint32_t bits = 0;
    if (std::from_chars(text.data() + 1, end, bits, 16).ptr != end) return std::nullopt;

    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
    const auto digit = [&](unsigned shift) {
        return static_cast<std::uint8_t>((bits >> shift & 0xfU) * 0x11);
    };
    switch (text.size() - 1) {
        case 3: return Color{digit(8), digit(4), digit(0)};
        case 6: return Color{byte(16), byte(8), byte(0)};
        case 8: return Color{byte(24), byte(16), byte(8), byte(0)};
        default: return std::nullopt;
    }
}

Color mix(Color from, Color to, double share) {
    const auto channel = [&](int a, int b) {
        return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

Color shadeOf(Color tint, double opacity) {
    tint.a = static_cast<std::uint8_t>(std::lround(tint.a * opacity));
    return premultiplied(tint);
}

}  // namespace duskhorn
