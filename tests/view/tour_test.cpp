#include "view/tour.hpp"

#include <gtest/gtest.h>

#include "support/printers.hpp"

namespace duskhorn {
namespace {

/// The camera can go from (160, 100) to (2560, 500).
Tour tourOf(TourPath path) { return {path, {320, 200}, {2720, 600}, {400, 500}}; }

TEST(Tour, BounceTurnsAtEachEnd) {
    EXPECT_EQ(tourCamera(tourOf(TourPath::Bounce), 9), (Vec2{2560, 500}));
    EXPECT_EQ(tourCamera(tourOf(TourPath::Bounce), 10), (Vec2{2320, 500}));
    EXPECT_EQ(tourCamera(tourOf(TourPath::Bounce), 19), (Vec2{160, 500}));
}

TEST(Tour, WrapRunsOnPastTheEnd) {
    EXPECT_EQ(tourCamera(tourOf(TourPath::Wrap), 86'400), (Vec2{400 + 240 * 86'400, 500}));
}

TEST(Tour, OrbitVisitsTheWholeTravelOnBothAxes) {
    Rect visited = rectAt({400, 500}, {});
    for (int frame = 0; frame < 3'600; ++frame)
        visited = hull(visited, rectAt(tourCamera(tourOf(TourPath::Orbit), frame / 60.0), {}));
    EXPECT_NEAR(visited.x.begin, 160, 0.1);
    EXPECT_NEAR(visited.x.end, 2560, 0.1);
    EXPECT_NEAR(visited.y.begin, 100, 0.1);
    EXPECT_NEAR(visited.y.end, 500, 0.1);
}

TEST(Tour, EveryPathStartsAtTheStartAndNeverLeaps) {
    for (const TourPath path : {TourPath::Bounce, TourPath::Wrap, TourPath::Orbit}) {
        Vec2 last = tourOf(path).start;
        for (int frame = 0; frame < 3'600; ++frame) {
            const Vec2 camera = tourCamera(tourOf(path), frame / 60.0);
            ASSERT_LE(std::max(std::abs(camera.x - last.x), std::abs(camera.y - last.y)),
                      tourSpeed / 60 + 1e-9);
            last = camera;
        }
    }
}

TEST(Tour, ALevelNoLargerThanTheViewHoldsTheCameraStill) {
    for (const TourPath path : {TourPath::Bounce, TourPath::Orbit})
        EXPECT_EQ(tourCamera({path, {320, 200}, {200, 100}, {100, 50}}, 3), (Vec2{100, 50}));
}

}  // namespace
}  // namespace duskhorn
