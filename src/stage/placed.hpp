// One sprite of the action, with its place in the order of drawing.
#pragma once

#include <limits>
#include <tuple>

#include "scene/frame/patches.hpp"

namespace duskhorn {

/// Settles ties between baselines, from back to front.
enum class Rank : std::uint8_t { Floor, Wall, Prop, Shadow, Cursor, Actor, Hero, Effect };

/// The baselines of what lies flat under everything, and of what nothing hides.
constexpr double farthest = -std::numeric_limits<double>::infinity();
constexpr double foremost = std::numeric_limits<double>::infinity();

struct Placed {
    double baseline = 0;  ///< The world's y where it stands. Lower on the screen is in front.
    Rank rank = Rank::Floor;
    Standee standee;
    std::size_t order = 0;  ///< In which it was added, which settles the remaining ties.

    auto key() const { return std::tuple(baseline, rank, order); }
};

}  // namespace duskhorn
