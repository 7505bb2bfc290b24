// The logo's letters, as strokes of a round brush that swell and taper to thorns.
#pragma once

#include <vector>

#include "kit/curve.hpp"

namespace art::title {

/// Capitals run from y = 0 to this, and their thorns reach a little beyond.
constexpr double capHeight = 60;

struct Letter {
    double advance;
    std::vector<Path> strokes;
};

/// D, U, S, K, H, O, R and N.
std::vector<Letter> logoLetters();

}  // namespace art::title
