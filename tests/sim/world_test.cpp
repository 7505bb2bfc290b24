#include <random>

#include <gtest/gtest.h>

#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

class Hero : public testing::Test, protected SimFixture {
protected:
    double peakOfJumpHeldFor(int ticks) {
        play(1, pressJump);
        double peak = 0;
        for (int tick = 1; inAir(); ++tick) {
            peak = std::max(peak, hero().height);
            play(1, tick < ticks ? holdJump : Input{});
        }
        return peak;
    }

    /// Leaves him on the tick in which he has run off a ledge 200 px up.
    void runOffALedge() {
        playfield.terrain.setBoxes(Block::Platform, {rectAt({950, 100}, {100, 0})});
        world = worldWithHeroAt(playfield, {1000, 100});
        playUntil([&] { return inAir(); }, goRight);
    }

    /// Whether a press, `ticks` before the first tick on which he could jump, makes him jump then.
    bool jumpsIfPressedEarlyBy(int ticks) {
        const World high = worldWithHeroAt(playfield, {1000, 100});
        world = high;
        const int applyGravity = playUntil([&] { return hero().height == 0; });
        world = high;
        play(applyGravity - ticks);
        play(1, pressJump);
        play(ticks, holdJump);
        return hero().upSpeed > 0;
    }
};

TEST_F(Hero, GathersSpeedAndThenHoldsIt) {
    play(1, goRight);
    EXPECT_DOUBLE_EQ(hero().speed, 30);  // 1,800 px/s² for a tick
    play(8, goRight);
    const double from = hero().ground.x;
    play(60, goRight);
    EXPECT_NEAR(hero().ground.x - from, 252, 1e-9);
}

TEST_F(Hero, StopsWithinATenthOfASecond) {
    play(30, goRight);
    EXPECT_LE(playUntil([&] { return hero().pose == poses::idle; }), 6);
    EXPECT_EQ(hero().speed, 0);
}

TEST_F(Hero, StandsStillWithBothWaysHeld) {
    play(10, {.left = true, .right = true});
    EXPECT_EQ(hero().ground.x, 1000);
}

TEST_F(Hero, BrakesThenTurnsOnTheSpotThenRuns) {
    play(30, goRight);
    playUntil([&] { return hero().facing == Facing::Left; }, goLeft);
    EXPECT_EQ(hero().pose, poses::turn);
    const double spot = hero().ground.x;
    play(3, goLeft);
    EXPECT_EQ(hero().ground.x, spot);
    play(1, goLeft);
    EXPECT_EQ(hero().pose, poses::run);
    EXPECT_LT(hero().ground.x, spot);
}

TEST_F(Hero, DoesNotMoveWhileCrouching) {
    play(20, {.left = true, .down = true});
    EXPECT_EQ(hero().pose, poses::crouch);
    EXPECT_EQ(hero().facing, Facing::Left);
    EXPECT_EQ(hero().ground.x, 1000);
}

TEST_F(Hero, StandsAtTheEdgeOfTheLevelInsteadOfRunningOnTheSpot) {
    play(600, goRight);
    EXPECT_EQ(hero().ground.x, 1990);
    EXPECT_EQ(hero().pose, poses::idle);
}

TEST_F(Hero, JumpsHigherTheLongerTheButtonIsHeld) {
    const double tap = peakOfJumpHeldFor(1);
    const double half = peakOfJumpHeldFor(8);
    const double full = peakOfJumpHeldFor(60);
    EXPECT_NEAR(full, 84, 0.1);
    EXPECT_LT(tap, full / 2);
    EXPECT_GT(half, tap + 15);
    EXPECT_LT(half, full - 10);
}

TEST_F(Hero, DoesNotJumpAgainInTheAirOrWhileTheButtonStaysDown) {
    play(1, pressJump);
    const double upSpeed = hero().upSpeed;
    play(1, pressJump);
    EXPECT_LT(hero().upSpeed, upSpeed);
    play(120, holdJump);
    EXPECT_EQ(hero().pose, poses::idle);
}

TEST_F(Hero, MayJumpSixTicksLate) {
    runOffALedge();
    play(5, goRight);
    play(1, pressJump);
    EXPECT_GT(hero().upSpeed, 0);
}

TEST_F(Hero, MayNotJumpSevenTicksLate) {
    runOffALedge();
    play(6, goRight);
    play(1, pressJump);
    EXPECT_LT(hero().upSpeed, 0);
}

TEST_F(Hero, RemembersAPressForSixTicks) {
    EXPECT_TRUE(jumpsIfPressedEarlyBy(6));
    EXPECT_FALSE(jumpsIfPressedEarlyBy(7));
}

TEST_F(Hero, JumpsUpThroughAPlatformAndLandsOnIt) {
    playfield.terrain.setBoxes(Block::Platform, {rectAt({950, 240}, {100, 0})});
    play(1, pressJump);
    play(60, holdJump);
    EXPECT_EQ(hero().feet().y, 240);
    EXPECT_EQ(hero().ground.y, 300);  // His depth is still the floor's.
}

TEST_F(Hero, CannotFallThroughAPlatformAtAnySpeed) {
    playfield.hero.tuning.fallSpeed = 100'000;
    playfield.terrain.setBoxes(Block::Platform, {rectAt({950, 100.3}, {100, 0})});
    world = worldWithHeroAt(playfield, {1000, -50'000});
    play(600);
    EXPECT_DOUBLE_EQ(hero().feet().y, 100.3);
}

TEST_F(Hero, StaysInTheWorldWhateverIsPressed) {
    playfield.world.x = 1200;
    playfield.terrain.setBoxes(Block::Platform, {rectAt({900, 250}, {60, 0}), rectAt({1000, 190}, {200, 0})});
    std::mt19937 random(7);
    for (int burst = 0; burst < 20'000; ++burst) {
        const auto bit = [bits = random()](unsigned n) { return (bits >> n & 1U) != 0; };
        play(1 + burst % 9, {bit(0), bit(1), bit(2) && bit(3), bit(4), bit(5) && bit(6)});
        ASSERT_TRUE(hero().ground.x >= 10 && hero().ground.x <= 1190) << hero().ground.x;
        ASSERT_TRUE(hero().height >= 0 && hero().height <= 110 + 84) << hero().height;
        ASSERT_EQ(inAir(), cell() / 10 == 4);
    }
}

}  // namespace
}  // namespace duskhorn
