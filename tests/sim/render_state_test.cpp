#include <gmock/gmock.h>

#include "support/printers.hpp"
#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

using testing::ElementsAre;

class RenderStates : public testing::Test, protected SimFixture {
protected:
    /// Each cell that shows over some ticks, once for each time it comes up.
    std::vector<int> cellsOver(int ticks, Input input = {}) {
        std::vector<int> cells;
        for (int i = 0; i < ticks; ++i) {
            play(1, input);
            if (cells.empty() || cells.back() != cell()) cells.push_back(cell());
        }
        return cells;
    }
};

TEST_F(RenderStates, LieBetweenTwoTicks) {
    play(30, goRight);
    const World before = world;
    play(1, goRight);
    const RenderState quarter = interpolate(before, world, 0.25, playfield);
    EXPECT_DOUBLE_EQ(quarter.hero.feet.x, before.hero.ground.x + 4.2 / 4);
    EXPECT_DOUBLE_EQ(quarter.seconds, 30.25 / 60);
    EXPECT_EQ(quarter.camera.x, quarter.hero.feet.x);
}

TEST_F(RenderStates, TheCameraIsTheMiddleOfHisStandingBodyEvenWhenHeCrouches) {
    playfield.world.y = 1000;
    play(20, goDown);
    EXPECT_EQ(interpolate(world, world, 1, playfield).camera, (Vec2{1000, 260}));
}

TEST_F(RenderStates, TheRunFrameFollowsTheGroundCoveredAtAnySpeed) {
    for (int tick = 0; tick < 45; ++tick) {
        play(1, tick < 40 ? goRight : Input{});  // Gathering speed, at full speed, and braking.
        ASSERT_EQ(cell(), 10 + static_cast<int>(hero().stride / 7) % 4);
        ASSERT_NEAR(hero().stride, hero().ground.x - 1000, 1e-9);
    }
}

TEST_F(RenderStates, IdleLoops) { EXPECT_THAT(cellsOver(70), ElementsAre(0, 1, 0)); }

TEST_F(RenderStates, ACrouchPlaysForwardHoldsAndPlaysBack) {
    EXPECT_THAT(cellsOver(30, goDown), ElementsAre(30, 31, 32));
    EXPECT_THAT(cellsOver(10), ElementsAre(32, 31, 30, 0));
}

TEST_F(RenderStates, AJumpRisesTopsFallsAndLands) {
    play(1, pressJump);
    EXPECT_THAT(cellsOver(50, holdJump), ElementsAre(40, 41, 42, 50, 0));
}

TEST_F(RenderStates, IdleStandsInForAMissingClip) {
    playfield.hero.clips = {{poses::idle, {{0, 1}, 2}}};
    EXPECT_THAT(cellsOver(30, goRight), ElementsAre(0));
}

}  // namespace
}  // namespace duskhorn
