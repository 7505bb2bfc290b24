// Paths for a camera that roams by itself.
#pragma once

#include <cstdint>

#include "view/geometry.hpp"

namespace duskhorn {

enum class TourPath : std::uint8_t {
    Bounce,  ///< From end to end of the level, and back.
    Wrap,    ///< To the right, past the level's end, for ever.
    Orbit,   ///< Around the level, on both axes.
};

struct Tour {
    TourPath path = TourPath::Bounce;
    Vec2 view{};
    Vec2 world{};
    Vec2 start{};  ///< A camera position inside the level. Every path begins here.
};

/// The fastest that a tour moves along an axis, in view pixels a second.
constexpr double tourSpeed = 240;

Vec2 tourCamera(const Tour& tour, double seconds);

/// The benchmark's path: from the level's top-left corner to the right, 7 view pixels a frame.
constexpr Vec2 benchCamera(Vec2 view, int frame) { return view / 2 + Vec2{7.0 * frame, 0}; }

}  // namespace duskhorn
