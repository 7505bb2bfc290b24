#include "view/mapping.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace duskhorn {
namespace {

TEST(Mapping, AMiddleOnAnEdgeShowsTheLaterArtPixel) {
    EXPECT_EQ(mapOnto({0, 4}, {0, 6}).shownAt(1), 1);  // 1.5 is the edge between 0 and 1.
    EXPECT_EQ(mapOnto({4, 0}, {0, 6}).shownAt(1), 2);  // Flipped: 3, then 2.
    EXPECT_EQ(pixelsOf({1.5, 4.5}, {0, 100}), (IntRange{1, 4}));
}

TEST(Mapping, AWholeScaleNeedsOneStretch) {
    const Stretch stretch = safeStretch(mapOnto({0, 640}, {-30, 1890}), {0, 1800}, 0.01);
    EXPECT_EQ(stretch.pixels, (IntRange{0, 1800}));
    EXPECT_NEAR(stretch.source.begin, 10, 1e-6);
    EXPECT_NEAR(stretch.source.end, 610, 1e-6);
}

RC_GTEST_PROP(Mapping, EveryStretchKeepsEveryMiddleInsideItsArtPixel, (bool flip)) {
    const double zoom = *rc::gen::inRange(20, 4'000) / 240.0;
    const double start = *rc::gen::inRange(-400, 1) / 8.0;
    const Mapping mapping =
        mapOnto(flip ? Interval{9'000, 0} : Interval{0, 9'000}, Interval{0, 9'000 * zoom} + start);
    constexpr double margin = 0.01;
    for (IntRange rest{0, 500}; !rest.empty();) {
        const auto [pixels, source] = safeStretch(mapping, rest, margin);
        RC_ASSERT(!pixels.empty());
        for (int pixel = pixels.begin; pixel < pixels.end; ++pixel) {
            const double art =
                std::lerp(source.begin, source.end, (pixel + 0.5 - pixels.begin) / pixels.length());
            RC_ASSERT(std::abs(art - mapping.shownAt(pixel) - 0.5) <= 0.5 - margin + 1e-5);
        }
        rest.begin = pixels.end;
    }
}

}  // namespace
}  // namespace duskhorn
