// The shipped game as a whole.
#include <random>

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "bot/routes.hpp"
#include "sim/space/physics.hpp"
#include "support/process.hpp"

namespace duskhorn {
namespace {

constexpr std::array levels{"plains.json", "caverns.json", "court.json", "vault.json", "citadel.json"};

Action load(std::string_view level) {
    Diagnostics diagnostics;
    return loadStage(dataFolder() / "levels" / level, stockHero(), diagnostics).value().action;
}

std::vector<Vec2> doorsOf(const Action& action) {
    std::vector<Vec2> places(action.doors.size());
    std::ranges::transform(action.doors, places.begin(), &Door::position);
    return places;
}

TEST(Game, TheRecordedGameIsWonTheSameWayEveryTime) {
    const auto replay = [] {
        return runDuskhorn(Sandbox(), {"replay", dataFolder() / "tests/replays/full-game.json", "--json"})
            .out;
    };
    const std::string end = replay();
    EXPECT_THAT(end, testing::HasSubstr(R"("outcome": "won")"))
        << "see docs/building.md for how to record it again";
    EXPECT_THAT(end, testing::HasSubstr("dusk horn"));
    EXPECT_EQ(replay(), end);
}

TEST(Game, TheTitlesDemoIsStillInStepWithThePlains) {
    EXPECT_THAT(runDuskhorn(Sandbox(), {"replay", assetFolder() / "title/demo.json", "--json"}).out,
                testing::HasSubstr(R"("health": 12)"));
}

TEST(Game, EveryDoorAndKeyCanBeReachedFromWhereverHeCanStand) {
    for (const char* const level : levels) {
        const Action action = load(level);
        Routes routes(action, action.start);
        std::vector<Vec2> goals = doorsOf(action);
        for (const Spawn& spawn : action.spawns)
            if (isPickup(action.spec(spawn.kind).behaviour)) goals.push_back(spawn.position);
        for (const Vec2 goal : goals) {
            ASSERT_TRUE(routes.aimAt(goal, {20, action.ground.hasDepth() ? 12.0 : 40.0})) << level << goal;
            EXPECT_THAT(routes.deadEnds(), testing::IsEmpty()) << level << goal;
        }
    }
}

testing::AssertionResult isSomewhereSound(const Actor& actor, const Action& action) {
    const ActorSpec& spec = action.spec(actor.kind);
    if (actor.kind != heroKind && !isEnemy(spec.behaviour)) return testing::AssertionSuccess();
    const Rect body = standingBox(actor, spec);
    const bool isInside =
        body.x.begin >= 0 && body.x.end <= action.world.x && actor.height >= 0 && body.y.end > -action.view.y;
    if (isInside && !isInWall(actor, action)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << spec.name << " is at " << actor.feet();
}

/// Random input does not travel far, so it begins in turn wherever there is something to meet.
std::vector<Vec2> startsIn(const Action& action) {
    std::vector<Vec2> starts = doorsOf(action);
    for (const Spawn& spawn : action.spawns)
        if (!isInWall(worldWithHeroAt(action, spawn.position).hero, action)) starts.push_back(spawn.position);
    for (const Wave& wave : action.waves) starts.push_back({wave.area.x.begin, action.floor});
    return starts;
}

TEST(Game, AMillionTicksOfRandomInputLeaveNoOneInAWallOrOutsideTheWorld) {
    std::mt19937 random(1);
    for (const char* const level : levels) {
        const Action action = load(level);
        const std::vector<Vec2> starts = startsIn(action);
        World world;
        Input input;
        for (std::size_t tick = 0; tick < 200'000; ++tick) {
            if (tick % 2'000 == 0 || !world.hero.isAlive())
                world = worldWithHeroAt(action, starts[random() % starts.size()]);
            const auto chance = [&](unsigned oneIn) { return random() % oneIn == 0; };
            if (chance(20))
                input = {.left = chance(3),
                         .right = chance(2),
                         .down = chance(6),
                         .jump = chance(2),
                         .up = chance(3)};
            input.jumpPressed = chance(30);
            input.attackPressed = chance(40);
            input.click = chance(200) ? std::optional(GridCell{static_cast<int>(random() % 17),
                                                               static_cast<int>(random() % 13)})
                                      : std::nullopt;
            step(world, action, input);
            ASSERT_TRUE(isSomewhereSound(world.hero, action)) << level << ", tick " << tick;
            for (const Actor& actor : tick % 16 == 0 ? std::span(world.actors) : std::span<Actor>())
                ASSERT_TRUE(isSomewhereSound(actor, action)) << level;
        }
    }
}

}  // namespace
}  // namespace duskhorn
