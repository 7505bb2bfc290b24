// Walking and fighting on plane and isometric ground.
#include <gmock/gmock.h>

#include "sim/campaign.hpp"
#include "sim/replay.hpp"
#include "sim/space/path.hpp"
#include "support/arena.hpp"

namespace duskhorn {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The hero starts at (1000, 300).
Arena plane(const std::string& keys = R"("props": [])") {
    return Arena(R"("ground": "plane", "area": [0, 200, 2000, 140], )" + keys);
}

std::string prop(Vec2 position, Vec2 base) {
    return fmt::format(
        R"("props": [{{"image": "creatures/key.png", "position": [{}, {}], "base": [{}, {}]}}])", position.x,
        position.y, base.x, base.y);
}

TEST(Plane, HeWalksInDepthAtHalfSpeedAsFarAsTheArea) {
    Arena it = plane();
    it.play(20, goUp);
    EXPECT_DOUBLE_EQ(it.hero().depthSpeed, -126);
    it.play(100, goUp);
    EXPECT_EQ(it.hero().ground, (Vec2{1000, 200}));
    it.play(200, goDown);
    EXPECT_EQ(it.hero().ground, (Vec2{1000, 340}));
    EXPECT_EQ(it.hero().height, 0);
}

TEST(Plane, HeShowsHisBackGoingUpAndHisFaceComingDown) {
    Arena it = plane();
    const Clips& clips = it.playfield.hero.clips;
    for (const auto& [input, clip] : {std::pair{goUp, &clips[poses::runAway]},
                                      {Input{}, &clips[poses::idleAway]},
                                      {goDown, &clips[poses::runToward]},
                                      {goRight, &clips[poses::run]}}) {
        it.play(15, input);
        EXPECT_THAT(clip->frames, testing::Contains(it.cell()));
    }
}

TEST(Plane, AJumpLeavesHisDepthAlone) {
    Arena it = plane();
    it.play(1, pressJump);
    it.play(15, holdJump);
    EXPECT_GT(it.hero().height, 60);
    EXPECT_EQ(interpolate(it.world, it.world, 1, it.playfield).hero.depth, 300);
}

TEST(Plane, HeSlidesAroundAColumnButNotALongWall) {
    Arena column = plane(prop({1100, 306}, {36, 12}));
    column.play(60, goRight);
    EXPECT_GT(column.hero().ground.x, 1150);
    EXPECT_NEAR(std::abs(column.hero().ground.y - 300), 14, 1.5);  // Half of its base, and half of his.

    Arena wall = plane(prop({1000, 260}, {400, 10}));
    wall.play(60, goUp);
    EXPECT_EQ(wall.hero().ground, (Vec2{1000, 267}));
    wall.play(30, {.right = true, .up = true});
    EXPECT_GT(wall.hero().ground.x, 1050);
    EXPECT_EQ(wall.hero().ground.y, 267);
}

TEST(Plane, AFartherBandShrinksHisSheetAndHisBody) {
    Arena it = plane(R"("bands": [240, 280])");
    std::vector bands{it.hero().band};
    for (int tick = 0; tick < 100; ++tick) {
        it.play(1, goUp);
        if (it.hero().band != bands.back()) bands.push_back(it.hero().band);
    }
    EXPECT_THAT(bands, ElementsAre(0, 1, 2));
    EXPECT_EQ(bodyBox(it.hero(), it.playfield.hero).y.length(), 60);
}

TEST(Plane, AHoundLinesUpBeforeItChargesAndAStepAsideEscapesIt) {
    for (const bool dodges : {false, true}) {
        Arena it = plane(Arena::with("enemies", "hound", {1200, 230}));
        it.playUntil([&] { return it.foe().pose == poses::warn; });
        EXPECT_NEAR(it.foe().ground.y, 300, 5);
        it.play(20, dodges ? goDown : Input{});
        it.play(70);
        EXPECT_EQ(it.wounds(), dodges ? 0 : 2);
    }
}

TEST(Plane, HeStrikesLowAtAHoundByHimself) {
    Arena it = plane(Arena::with("enemies", "hound", {1060, 304}));
    it.play(1, {.attackPressed = true});
    EXPECT_EQ(it.hero().pose, poses::lowPunch);
    it.play(10);
    EXPECT_FALSE(it.foe().isAlive());
}

TEST(Plane, LeapersAndFirepotsComeDownAtHisDepth) {
    for (const char* const creature : {"leaper", "thrower"}) {
        Arena it = plane(Arena::with("enemies", creature, {1150, 250}));
        EXPECT_LT(it.playUntil([&] { return it.wounds() > 0; }), 150) << creature;
    }
}

TEST(Checkpoints, TwoThatAreCloseDoNotTakeTurns) {
    Arena it = plane(
        R"("checkpoints": [{"name": "a", "position": [980, 300]}, {"name": "b", "position": [1010, 300]}])");
    it.play(1);
    for (int tick = 0; tick < 3; ++tick) {
        it.play(1);
        EXPECT_EQ(it.world.checkpoint, "b");
        EXPECT_THAT(it.world.events, IsEmpty());
    }
}

TEST(Charms, TheHornAddsToHisHealthWhileHeHoldsIt) {
    Arena it = plane(Arena::with("pickups", "horn", {1000, 300}));
    it.world.hero.health = 3;
    it.play(1);
    EXPECT_EQ(it.hero().health, 16);
    EXPECT_EQ(worldWithHeroAt(it.playfield, {500, 300}, it.world.keys).hero.health, 16);
}

/// Cells are 80 x 40. Rows hold floors (o), closed floors (~), walls (#), arches (n) and nothing (.).
std::string isometric(const std::string& rows, const std::string& keys = R"("start": [0, 0])") {
    const auto tiles = [&](std::string_view legend) {
        return fmt::format(
            R"({{"size": [80, 40], "tilesets": [{{"image": "tiles.png"}}], "legend": {{{}}}, "rows": [{}]}})",
            legend, rows);
    };
    return fmt::format(
        R"({{"size": [2000, 1000], "action": {{"ground": "isometric", {}, "grid": {{"position": [1000, 100],
        "floor": {}, "walls": {}, "closed": [2], "walkable": [0, 2]}}}}}})",
        keys, tiles(R"("o": 1, "~": 2, "#": 1, "n": 1)"), tiles(R"("o": 0, "~": 0, "#": 1, "n": 2)"));
}

struct Isometric : testing::Test, SimFixture {
    Isometric() { box.write("tiles.png", flat({160, 40}, red)); }

    void load(const std::string& level) {
        playfield = box.load(level).playfield;
        world = startWorld(playfield);
    }

    std::size_t steps(GridCell to) const { return findPath({0, 0}, to, playfield.ground).size(); }
    Vec2 position() const { return playfield.ground.projection.toGround(hero().ground); }

    Sandbox box;
};

const std::string maze = R"("oo#oo.o", "oo#oo~o", "oonoo.o")";

TEST_F(Isometric, APathGoesAroundWallsAndThroughArchesAndCutsNoCorner) {
    load(isometric(maze));
    EXPECT_EQ(steps({1, 1}), 1);
    EXPECT_EQ(steps({3, 0}), 6);
    EXPECT_THAT(findPath({1, 1}, {3, 1}, playfield.ground),
                ElementsAre(GridCell{3, 1}, GridCell{3, 2}, GridCell{2, 2}, GridCell{1, 2}));
}

TEST_F(Isometric, ThereIsNoPathToAWallAClosedFloorAHoleAnIslandOrOffTheMap) {
    load(isometric(maze));
    for (const GridCell cell : {GridCell{2, 0}, {5, 1}, {5, 0}, {6, 1}, {-1, 0}, {1'000'000, 3}}) {
        EXPECT_EQ(steps(cell), 0) << cell.middle();
        play(1, {.click = cell});
        EXPECT_EQ(world.events.at(0).kind, Event::Kind::Locked);
    }
    EXPECT_EQ(position(), (Vec2{0, 0}));
}

TEST_F(Isometric, AClickTakesHimToTheMiddleOfTheCellUnlessAKeyTakesOver) {
    load(isometric(maze));
    play(1, {.click = GridCell{4, 0}});
    playUntil([&] { return world.path.empty(); });
    EXPECT_NEAR(position().x, 4, 1e-6);
    EXPECT_NEAR(position().y, 0, 1e-6);

    play(1, {.click = GridCell{0, 0}});
    play(1, goLeft);
    EXPECT_THAT(world.path, IsEmpty());
}

TEST_F(Isometric, KeysGoAsOnTheScreenAndTwoTogetherFollowTheGrid) {
    load(isometric(maze));
    play(120, {.right = true, .down = true});
    EXPECT_NEAR(position().x, 1.5 - playfield.ground.base.x / 2, 1e-6);
    EXPECT_NEAR(position().y, 0, 1e-6);
}

TEST_F(Isometric, ClicksReplayAndOneOnADoorGoesThroughIt) {
    load(isometric(maze,
                   R"("start": [0, 0], "doors": [{"name": "out", "position": [4, 0], "to": "level.json"}])"));
    Replay replay{box / "level.json"};
    replay.add({.click = GridCell{4, 0}});
    saveReplay(replay, box / "replay.json");
    Diagnostics diagnostics;
    ReplayReader input(loadReplay(box / "replay.json", diagnostics).value());

    int doors = 0;
    const auto level = std::make_shared<Playfield>(playfield);
    Campaign campaign({replay.level}, level);
    for (int tick = 0; tick < 300; ++tick) {
        campaign.step(input.next());
        if (!campaign.wantedLevel()) continue;
        ++doors;
        campaign.enterLevel(level);
    }
    EXPECT_EQ(doors, 1);
}

TEST_F(Isometric, ADoorIsAtHandOnlyOnItsOwnCell) {
    load(isometric(maze,
                   R"("start": [0, 0], "doors": [{"name": "out", "position": [1, 0], "to": "level.json"}])"));
    const auto isAtHand = [&](Vec2 cell) {
        return doorAtHand(worldWithHeroAt(playfield, playfield.ground.projection.toWorld(cell)), playfield) !=
               nullptr;
    };
    EXPECT_TRUE(isAtHand({0.55, 0}));
    EXPECT_FALSE(isAtHand({0.45, 0}));
}

TEST_F(Isometric, CheckNamesWhatDoesNotSuitTheGround) {
    const auto problem = [&](const std::string& level) { return box.problems(level).at(0); };
    EXPECT_THAT(problem(isometric(maze, R"("start": [2, 0])")), HasSubstr("is on a closed cell"));
    EXPECT_THAT(problem(isometric(maze, R"("start": [320, 300])")),
                HasSubstr("give it a position from -0.5,-0.5 to 6.5,2.5"));
    EXPECT_THAT(problem(isometric(maze, R"("ladders": [])")), HasSubstr(R"(belongs to "side" ground)"));
    EXPECT_THAT(
        box.problems(R"({"action": {"ground": "plane", "area": [0, 200, 900, 600], "start": [300, 700]}})"),
        ElementsAre(HasSubstr(R"("size" of at least [900, 800])"),
                    HasSubstr("falls at 300,700, outside the level")));
    EXPECT_THAT(problem(R"({"action": {"start": [0, 300], "solids": [[8, 100, 32, 200]]}})"),
                HasSubstr("inside a wall"));
    EXPECT_THAT(problem(R"({"action": {"bands": [200]}})"),
                HasSubstr(R"(belongs to "plane" or "isometric")"));
    EXPECT_THAT(problem(R"({"action": {"ground": "isometric"}})"), HasSubstr(R"("grid" is missing)"));
}

}  // namespace
}  // namespace duskhorn
