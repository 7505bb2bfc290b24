// Line scroll: each row of a layer's art moves sideways by a rule of its own.
#pragma once

#include <cmath>
#include <numbers>
#include <optional>

#include "view/placement.hpp"

namespace duskhorn {

/// A wave that travels down the rows.
struct Ripple {
    double amplitude = 0;    ///< View pixels to either side.
    double wavelength = 16;  ///< View pixels from crest to crest.
    double speed = 0.5;      ///< Waves a second.
};

struct LineScroll {
    std::optional<double> bottom{};  ///< The x coefficient of the last row; the first has the layer's.
    Ripple ripple{};

    constexpr bool isOn() const { return bottom.has_value() || ripple.amplitude != 0; }
};

struct ArtRow {
    double share = 0;  ///< 0 for the first row, 1 for the last.
    double top = 0;    ///< View pixels below the top of the art.

    friend constexpr bool operator==(ArtRow, ArtRow) = default;
};

/// A row moves as a layer with this motion would.
inline Motion rowMotion(Motion layer, const LineScroll& scroll, ArtRow row, double seconds) {
    const auto& [amplitude, wavelength, speed] = scroll.ripple;
    const double phase = std::fmod(row.top / wavelength - speed * seconds, 1);
    layer.position.x += amplitude * std::sin(2 * std::numbers::pi * phase);
    layer.parallax.x = std::lerp(layer.parallax.x, scroll.bottom.value_or(layer.parallax.x), row.share);
    return layer;
}

}  // namespace duskhorn
