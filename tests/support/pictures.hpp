// Making small pictures for tests, and looking at the ones that come back.
#pragma once

#include <functional>
#include <optional>
#include <ostream>

#include <gtest/gtest.h>

#include "scene/pictures/picture.hpp"
#include "support/printers.hpp"

namespace duskhorn {

constexpr Color black{0, 0, 0};
constexpr Color red{255, 0, 0};
constexpr Color green{0, 255, 0};
constexpr Color blue{0, 0, 255};
constexpr Color transparent{255, 255, 0, 0};  ///< Not black, so that a blend that ignores alpha shows.

std::ostream& operator<<(std::ostream& out, Color color);

Picture paint(Size size, const std::function<Color(int x, int y)>& colorAt);
Picture flat(Size size, Color color);

/// Opaque, and no pixel is like its neighbours, so a slip of one pixel shows.
Picture pattern(Size size);

/// The box round the pixels of exactly this colour.
std::optional<Rect> boxOf(const Picture& picture, Color color);

/// Succeeds if no channel of any pixel differs by more than `tolerance`; else it names the first.
testing::AssertionResult alike(const Picture& actual, const Picture& expected, int tolerance = 0);

}  // namespace duskhorn
