#include "view/line_scroll.hpp"

#include <gtest/gtest.h>

namespace duskhorn {
namespace {

TEST(LineScroll, RowsRunEvenlyFromTheLayersCoefficientToTheBottomOne) {
    const auto parallaxAt = [](double share) {
        return rowMotion({{0.5, 0.25}}, {.bottom = 1.5}, {.share = share}, 0).parallax;
    };
    EXPECT_EQ(parallaxAt(0), (Vec2{0.5, 0.25}));
    EXPECT_EQ(parallaxAt(0.25), (Vec2{0.75, 0.25}));
    EXPECT_EQ(parallaxAt(1), (Vec2{1.5, 0.25}));
}

TEST(LineScroll, ARippleTravelsDownOneWavelengthForEachWave) {
    const auto shift = [](double top, double seconds) {
        return rowMotion({}, {.ripple = {.amplitude = 3, .wavelength = 8, .speed = 0.5}}, {.top = top},
                         seconds)
            .position.x;
    };
    EXPECT_DOUBLE_EQ(shift(2, 0), 3);
    EXPECT_DOUBLE_EQ(shift(6, 0), -3);
    EXPECT_DOUBLE_EQ(shift(6, 1), 3);
    EXPECT_DOUBLE_EQ(shift(6, 86'401), 3);
}

}  // namespace
}  // namespace duskhorn
