#include "view/camera.hpp"

#include <gtest/gtest.h>

#include "support/printers.hpp"

namespace duskhorn {
namespace {

constexpr Vec2 view{320, 200};

TEST(Camera, FollowsItsTargetInTheOpen) {
    EXPECT_EQ(clampCamera({500, 250}, view, {1000, 600}), (Vec2{500, 250}));
}

TEST(Camera, StopsHalfAViewFromEachEdge) {
    EXPECT_EQ(clampCamera({0, 0}, view, {1000, 600}), (Vec2{160, 100}));
    EXPECT_EQ(clampCamera({1000, 600}, view, {1000, 600}), (Vec2{840, 500}));
}

TEST(Camera, CentresALevelSmallerThanTheView) {
    for (const double x : {0, 50, 100, 200})
        EXPECT_EQ(clampCamera({x, x}, view, {200, 100}), (Vec2{100, 50}));
}

TEST(VisibleRange, BeginsAtZeroWithTheCameraInTheCorner) {
    EXPECT_EQ(visibleRange({.view = 320, .parallax = 0.25}, 160), (Interval{0, 320}));
}

TEST(VisibleRange, MovesByTheLayersShare) {
    EXPECT_EQ(visibleRange({.view = 320, .parallax = 0.25}, 560), (Interval{100, 420}));
}

TEST(RequiredSpan, HillsNeedTheViewPlusTheirShareOfTheTravel) {
    // 800 + 0.4 × (1600 − 800)
    EXPECT_EQ(requiredSpan({.view = 800, .world = 1600, .parallax = 0.4}), (Interval{0, 1120}));
}

TEST(RequiredSpan, AFixedSkyNeedsOneViewAndTheGroundNeedsTheWorld) {
    EXPECT_EQ(requiredSpan({.view = 800, .world = 1600, .parallax = 0}), (Interval{0, 800}));
    EXPECT_EQ(requiredSpan({.view = 800, .world = 1600, .parallax = 1}), (Interval{0, 1600}));
}

TEST(RequiredSpan, ANegativeCoefficientReachesLeftOfZero) {
    EXPECT_EQ(requiredSpan({.view = 800, .world = 1600, .parallax = -0.5}), (Interval{-400, 800}));
}

TEST(RequiredSpan, AnOriginOfZeroShiftsItButKeepsItsLength) {
    EXPECT_EQ(requiredSpan({.view = 800, .world = 1600, .parallax = 0.5, .origin = 0}),
              (Interval{-200, 1000}));
}

TEST(RequiredSpan, IsOneViewWhereTheCameraCannotMove) {
    EXPECT_EQ(requiredSpan({.view = 800, .world = 500, .parallax = 2}).length(), 800);
}

}  // namespace
}  // namespace duskhorn
