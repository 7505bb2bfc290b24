// The shipped game as a whole.
#include <random>

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "bot/routes.hpp"
#include "sim/space/space.hpp"
#include "support/process.hpp"

namespace duskhorn {
namespace {

constexpr std::array levels{"plains.json", "caverns.json", "court.json", "vault.json", "citadel.json"};

Playfield load(std::string_view level) {
    Diagnostics diagnostics;
    return loadLevel(dataFolder() / "levels" / level, stockHero(), diagnostics).value().playfield;
}

std::vector<Vec2> doorsOf(const Playfield& playfield) {
    std::vector<Vec2> places(playfield.doors.size());
    std::ranges::transform(playfield.doors, places.begin(), &Door::position);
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
    // Only input that is in step crosses the plains unhurt, and goes through the door in the great tree.
    const std::string end =
        runDuskhorn(Sandbox(), {"replay", assetFolder() / "title/demo.json", "--json"}).out;
    for (const char* const fact : {R"("level": "caverns.json")", R"("health": 12)", R"("deaths": 0)"})
        EXPECT_THAT(end, testing::HasSubstr(fact)) << "see docs/building.md for how to record it again";
}

TEST(Game, EveryDoorAndKeyCanBeReachedFromWhereverHeCanStand) {
    for (const char* const level : levels) {
        const Playfield playfield = load(level);
        Routes routes(playfield, playfield.start);
        std::vector<Vec2> goals = doorsOf(playfield);
        for (const Spawn& spawn : playfield.spawns)
            if (playfield.spec(spawn.kind).role() == Role::Pickup) goals.push_back(spawn.position);
        for (const Vec2 goal : goals) {
            ASSERT_TRUE(routes.aimAt(goal, {20, playfield.ground.hasDepth() ? 12.0 : 40.0})) << level << goal;
            EXPECT_THAT(routes.deadEnds(), testing::IsEmpty()) << level << goal;
        }
    }
}

testing::AssertionResult isInValidPlace(const Actor& actor, const Playfield& playfield) {
    const ActorSpec& spec = playfield.spec(actor.kind);
    if (actor.kind != heroKind && spec.role() != Role::Enemy) return testing::AssertionSuccess();
    const Rect body = standingBox(actor, spec);
    const bool isInside = body.x.begin >= 0 && body.x.end <= playfield.world.x && actor.height >= 0 &&
                          body.y.end > -playfield.view.y;
    if (isInside && !isInWall(actor, playfield)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << spec.name << " is at " << actor.feet();
}

/// Random input does not travel far, so it begins in turn wherever there is something to meet.
std::vector<Vec2> startsIn(const Playfield& playfield) {
    std::vector<Vec2> starts = doorsOf(playfield);
    for (const Spawn& spawn : playfield.spawns)
        if (!isInWall(worldWithHeroAt(playfield, spawn.position).hero, playfield))
            starts.push_back(spawn.position);
    for (const Wave& wave : playfield.waves) starts.push_back({wave.area.x.begin, playfield.floor});
    return starts;
}

TEST(Game, AMillionTicksOfRandomInputLeaveNoOneInAWallOrOutsideTheWorld) {
    std::mt19937 random(1);
    for (const char* const level : levels) {
        const Playfield playfield = load(level);
        const std::vector<Vec2> starts = startsIn(playfield);
        World world;
        Input input;
        for (std::size_t tick = 0; tick < 200'000; ++tick) {
            if (tick % 2'000 == 0 || !world.hero.isAlive())
                world = worldWithHeroAt(playfield, starts[random() % starts.size()]);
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
            step(world, playfield, input);
            ASSERT_TRUE(isInValidPlace(world.hero, playfield)) << level << ", tick " << tick;
            for (const Actor& actor : tick % 16 == 0 ? std::span(world.actors) : std::span<Actor>())
                ASSERT_TRUE(isInValidPlace(actor, playfield)) << level;
        }
    }
}

}  // namespace
}  // namespace duskhorn
