#include "scene/gradient.hpp"

#include <gmock/gmock.h>

#include "support/pictures.hpp"

namespace duskhorn {
namespace {

using testing::ElementsAre;

/// From black at row 10 to a red of 80 at row 18: ten a row.
Gradient ramp(int bars = 1, bool interlace = false) {
    return {{{10, black}, {18, {80, 0, 0}}}, bars, interlace};
}

std::vector<int> redsOfRows9To19(const Gradient& gradient) {
    std::vector<int> reds;
    for (int row = 9; row <= 19; ++row) reds.push_back(gradientColor(gradient, row).r);
    return reds;
}

TEST(Gradient, HasEachStopsColourOnItsRowAndRunsOnPastTheEnds) {
    EXPECT_THAT(redsOfRows9To19(ramp()), ElementsAre(0, 0, 10, 20, 30, 40, 50, 60, 70, 80, 80));
}

TEST(Gradient, BarsTakeTheColourOfTheirFirstRow) {
    EXPECT_THAT(redsOfRows9To19(ramp(4)), ElementsAre(0, 0, 0, 0, 0, 40, 40, 40, 40, 80, 80));
}

TEST(Gradient, InterlaceShowsTheNextBarOnTheLastRowButOne) {
    EXPECT_THAT(redsOfRows9To19(ramp(4, true)), ElementsAre(0, 0, 0, 40, 0, 40, 40, 80, 40, 80, 80));
}

TEST(Gradient, TwoStopsOnOneRowMakeAHardEdge) {
    const Gradient edge{{{5, red}, {5, blue}}};
    EXPECT_EQ(gradientColor(edge, 4), red);
    EXPECT_EQ(gradientColor(edge, 5), blue);
}

}  // namespace
}  // namespace duskhorn
