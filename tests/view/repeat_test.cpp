#include "view/repeat.hpp"

#include <gtest/gtest.h>

namespace duskhorn {
namespace {

constexpr Interval screen{0, 320};

TEST(Wrap, IsTheSameOnBothSidesOfZero) {
    EXPECT_EQ(wrap(63, 64), 63);
    EXPECT_EQ(wrap(64, 64), 0);
    EXPECT_EQ(wrap(-1, 64), 63);
    EXPECT_EQ(wrap(-64, 64), 0);
}

TEST(Wrap, NeverGivesThePeriodItself) { EXPECT_EQ(wrap(-1e-20, 64), 0); }

TEST(Wrap, IsExactFarAway) { EXPECT_EQ(wrap(64e12 + 0.25, 64), 0.25); }

TEST(Copies, ThatOnlyTouchTheEdgeAreLeftOut) {
    EXPECT_EQ(visibleCopies({0, 64}, 64, screen), (Copies{0, 5}));
}

TEST(Copies, OneMoreShowsOnceTheArtHasMoved) {
    EXPECT_EQ(visibleCopies({1, 65}, 64, screen), (Copies{-63, 6}));
}

TEST(Copies, RunBothWaysFromFarAway) {
    EXPECT_EQ(visibleCopies({6'400'010, 6'400'074}, 64, screen), (Copies{-54, 6}));
    EXPECT_EQ(visibleCopies({-6'399'990, -6'399'926}, 64, screen), (Copies{-54, 6}));
}

TEST(Copies, ALongPeriodCanLeaveTheScreenEmpty) {
    EXPECT_EQ(visibleCopies({400, 450}, 1000, screen).count, 0);
    EXPECT_EQ(visibleCopies({980, 1030}, 1000, screen), (Copies{-20, 1}));
}

TEST(Copies, AShortPeriodMakesThemOverlap) {
    EXPECT_EQ(visibleCopies({0, 200}, 80, screen), (Copies{-160, 6}));
}

}  // namespace
}  // namespace duskhorn
