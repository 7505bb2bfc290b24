// Rules that hold for any camera, layer and window, tried on seeded random ones.
#include <cmath>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "view/camera.hpp"
#include "view/fit.hpp"
#include "view/placement.hpp"
#include "view/repeat.hpp"

namespace duskhorn {
namespace {

/// What `double` can lose at the limits of a level, in pixels.
constexpr double slack = 1e-5;

int anyWhole(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

/// In hundredths, as authors write them; most have no exact binary form.
double anyNumber(int least, int most) { return anyWhole(least * 100, most * 100) / 100.0; }

Vec2 anyPoint(int reach) { return {anyNumber(-reach, reach), anyNumber(-reach, reach)}; }

Size anySize() { return {anyWhole(1, 4000), anyWhole(1, 4000)}; }

Motion anyLayer() {
    return {.parallax = anyPoint(100), .position = anyPoint(10'000'000), .drift = anyPoint(100)};
}

Viewpoint anyViewpoint() {
    return {.camera = anyPoint(10'000'000),
            .view = toVec2(anySize()),
            .origin = anyPoint(10'000),
            .seconds = anyNumber(0, 100'000),
            .scale = anyWhole(1, 6)};
}

RC_GTEST_PROP(AnyLayer, LiesOnAWholePixelWithinHalfAPixelOfTheRule, ()) {
    const Motion layer = anyLayer();
    const Viewpoint at = anyViewpoint();
    const double pixel = place(layer, at).pixel.x;
    RC_ASSERT(pixel == std::floor(pixel));
    RC_ASSERT(std::abs(pixel - onScreen(layer, at).x * at.scale) <= 0.5 + slack);
}

RC_GTEST_PROP(AnyLayer, HasItsViewWithinHalfAnOutputPixelOfParallaxTimesCamera, ()) {
    const Motion layer = anyLayer();
    const Viewpoint at = anyViewpoint();
    const double center = place(layer, at).center.x;
    RC_ASSERT(std::abs(center) <= farStep + 0.5);
    RC_ASSERT(std::abs(std::remainder(center - layer.parallax.x * at.camera.x, farStep)) <=
              0.5 / at.scale + slack);
}

RC_GTEST_PROP(AnyLayer, KeepsItsArtStillWhileTheCameraMovesItsView, ()) {
    const Motion layer = anyLayer();
    const Viewpoint at = anyViewpoint();
    const Placement placed = place(layer, at);
    const Vec2 art = toViewCoordinates(placed.pixel, placed.center, at);
    RC_ASSERT(std::abs(std::remainder(art.y - artTopLeft(layer, at).y, farStep)) <= slack);
}

RC_GTEST_PROP(AnyLayer, NeverStepsAgainstTheCamera, ()) {
    const Motion layer = anyLayer();
    const Viewpoint before = anyViewpoint();
    Viewpoint after = before;
    after.camera.x += anyNumber(0, 2);
    RC_ASSERT((place(layer, after).pixel.x - place(layer, before).pixel.x) * layer.parallax.x <= 0);
}

RC_GTEST_PROP(AnyCamera, ShowsNothingPastAnEdgeUnlessTheLevelIsSmall, ()) {
    const Vec2 view = toVec2(anySize());
    const Vec2 world = toVec2(anySize());
    const Vec2 camera = clampCamera(anyPoint(5000), view, world);
    if (world.x < view.x) {
        RC_ASSERT(camera.x == world.x / 2);
    } else {
        RC_ASSERT(camera.x - view.x / 2 >= 0);
        RC_ASSERT(camera.x + view.x / 2 <= world.x);
    }
}

RC_GTEST_PROP(AnySpan, IsTheViewPlusTheLayersShareOfTheTravelAndFillsTheScreen, ()) {
    const LayerAxis axis{anyNumber(1, 4000), anyNumber(1, 100'000), anyNumber(-5, 5), anyNumber(-1000, 1000)};
    const Interval span = requiredSpan(axis);
    const double travel = std::max(0.0, axis.world - axis.view);
    RC_ASSERT(std::abs(span.length() - (axis.view + std::abs(axis.parallax) * travel)) <= slack);

    const Vec2 view{axis.view, 1};
    const Viewpoint at{clampCamera(anyPoint(100'000), view, {axis.world, 1}), view, {*axis.origin, 0}};
    const double left = onScreen({.parallax = {axis.parallax, 0}, .position = {span.begin, 0}}, at).x;
    RC_ASSERT(left <= slack);
    RC_ASSERT(left + span.length() >= axis.view - slack);
}

RC_GTEST_PROP(AnyRepeat, GivesEveryCopyThatShowsAndNoOther, ()) {
    const Interval art = Interval{0, anyWhole(1, 2000) / 4.0} + anyWhole(-10'000'000, 10'000'000);
    const double period = anyWhole(1, 2000) / 4.0;
    const Interval screen{0, static_cast<double>(anyWhole(1, 1000))};
    const Copies copies = visibleCopies(art, period, screen);
    const auto shows = [&](std::int64_t i) {
        return (Interval{0, art.length()} + (copies.begin + period * static_cast<double>(i)))
            .overlaps(screen);
    };
    RC_ASSERT(wrap(copies.begin - art.begin, period) == 0);
    RC_ASSERT(!shows(-1) && !shows(copies.count));
    RC_ASSERT(copies.count == 0 || (shows(0) && shows(copies.count - 1)));
}

RC_GTEST_PROP(AnyWindow, IsFilledOneWayWithTheViewsShapeAndNeverByEnlarging, ()) {
    const Size view = anySize();
    const Size window = anySize();
    const auto [scale, size, margin] = fitView(view, window, Pixels::Smooth);
    RC_ASSERT(margin.width >= 0 && margin.width + size.width <= window.width);
    RC_ASSERT(margin.height >= 0 && margin.height + size.height <= window.height);
    RC_ASSERT(size.width == window.width || size.height == window.height);
    RC_ASSERT(std::abs(size.width * view.height - size.height * view.width) <=
              std::max(view.width, view.height));
    RC_ASSERT(view.width * scale >= size.width && view.height * scale >= size.height);
}

}  // namespace
}  // namespace duskhorn
