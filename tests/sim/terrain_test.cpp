#include <gtest/gtest.h>

#include "support/sandbox.hpp"
#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

class Terrains : public testing::Test, protected SimFixture {};

TEST_F(Terrains, AWallStopsHimAtAnySpeed) {
    playfield.terrain.setBoxes(Block::Solid, {rectAt({1100.3, 0}, {1, 300})});
    playfield.hero.tuning.runSpeed = playfield.hero.tuning.acceleration = 100'000;
    play(30, goRight);
    EXPECT_DOUBLE_EQ(hero().ground.x, 1090.3);
}

TEST_F(Terrains, ARoofEndsAJump) {
    playfield.terrain.setBoxes(Block::Solid, {rectAt({900, 180}, {200, 10})});
    play(1, pressJump);
    playUntil([&] { return hero().upSpeed <= 0; }, holdJump);
    EXPECT_EQ(hero().height, 30);
}

TEST_F(Terrains, DownAndJumpDropsThroughALedgeButNotASolid) {
    for (const auto& [block, ends] : {std::pair{Block::Platform, 0}, {Block::Solid, 100}}) {
        playfield.terrain = {};
        playfield.terrain.setBoxes(block, {rectAt({900, 200}, {200, 10})});
        world = worldWithHeroAt(playfield, {1000, 200});
        play(1, {.down = true, .jump = true, .jumpPressed = true});
        play(60);
        EXPECT_EQ(hero().height, ends);
    }
}

TEST_F(Terrains, HeClimbsALadderStandsOnItsTopAndComesDown) {
    playfield.terrain.setBoxes(Block::Ladder, {rectAt({990, 100}, {32, 200})});
    play(50, goUp);
    EXPECT_EQ(hero().pose, poses::climb);
    play(20);
    EXPECT_EQ(hero().feet(), (Vec2{1006, 200}));
    play(90, goUp);
    EXPECT_EQ(hero().height, 200);
    EXPECT_TRUE(hero().grounded);
    play(110, goDown);
    EXPECT_EQ(hero().height, 0);
    EXPECT_EQ(hero().pose, poses::crouch);
}

TEST_F(Terrains, HeCanJumpOffALadder) {
    playfield.terrain.setBoxes(Block::Ladder, {rectAt({990, 100}, {32, 200})});
    play(50, goUp);
    play(1, {.right = true, .jump = true, .jumpPressed = true});
    EXPECT_TRUE(inAir());
    EXPECT_GT(hero().upSpeed, 0);
}

TEST_F(Terrains, TilesHoldAndStopActorsAsBoxesDo) {
    playfield =
        Sandbox()
            .load(
                R"({"size": [200, 200], "background": [{"name": "rock", "parallax": 1, "scale": 4, "position": [0, 100],
        "tiles": {"size": [5, 5], "tilesets": [{"image": "block.png"}], "legend": {"#": 1, "H": 2, "o": 3},
                  "rows": ["....H", "..o.H#", "######"]}}],
        "action": {"start": [10, 50], "terrain": {"layer": "rock", "solid": [1], "ladders": [2]}}})")
            .playfield;
    world = startWorld(playfield);
    play(60);
    play(60, goRight);
    EXPECT_EQ(hero().feet(), (Vec2{95, 140}));
    play(60, goUp);
    EXPECT_EQ(hero().feet(), (Vec2{90, 100}));
}

TEST_F(Terrains, TheCameraMayHaveADeadZoneAndEasing) {
    playfield.camera = {.deadZone = {30, 0}, .easing = {0.2, 0}};
    const auto camera = [&] { return interpolate(world, world, 1, playfield).camera.x; };
    playUntil([&] { return hero().ground.x > 1020; }, goRight);
    EXPECT_NEAR(camera(), 1000, 1e-9);
    play(60, goRight);
    EXPECT_GT(hero().ground.x - camera(), 60);
    play(240);
    EXPECT_NEAR(hero().ground.x - camera(), 30, 0.01);
}

}  // namespace
}  // namespace duskhorn
