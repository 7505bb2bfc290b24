#include <gmock/gmock.h>

#include "sim/tick.hpp"
#include "support/arena.hpp"

namespace duskhorn {
namespace {

struct Result {
    bool killed = false;
    bool hurt = false;

    friend bool operator==(Result, Result) = default;
};

/// He gives `answer` when the creature's first attack is 90 px off, and goes on holding its buttons.
Result meet(std::string_view creature, double y, Input answer) {
    Arena arena(Arena::with("enemies", creature, {1240, y}));
    arena.playUntil([&] { return arena.foe().pose == poses::attack && arena.gap() < 90; });
    arena.play(1, answer);
    answer.attackPressed = answer.jumpPressed = false;
    arena.play(40, answer);
    return {!arena.foe().isAlive(), arena.wounds() > 0};
}

TEST(Combat, AHoundCallsForALowPunchOrAJump) {
    EXPECT_EQ(meet("hound", 300, punchLow), (Result{.killed = true}));
    EXPECT_EQ(meet("hound", 300, pressJump), Result{});
    EXPECT_EQ(meet("hound", 300, punch), (Result{.hurt = true}));
    EXPECT_EQ(meet("hound", 300, goDown), (Result{.hurt = true}));
}

TEST(Combat, AWyvernCallsForAPunchOrADuck) {
    EXPECT_EQ(meet("wyvern", 170, punch), (Result{.killed = true}));
    EXPECT_EQ(meet("wyvern", 170, goDown), Result{});
    EXPECT_EQ(meet("wyvern", 170, {}), (Result{.hurt = true}));
}

TEST(Combat, ALeaperAndAThrowerHitWhereHeStoodSoHeMustMove) {
    for (const std::string_view creature : {"leaper", "thrower"}) {
        for (const Input answer : {Input{}, goLeft}) {
            Arena arena(Arena::with("enemies", creature, {1180, 300}));
            arena.playUntil([&] { return arena.foe().pose == poses::attack; });
            arena.play(70, answer);
            EXPECT_EQ(arena.wounds() > 0, answer == Input{}) << creature;
        }
    }
}

TEST(Combat, EveryThreatIsAnnouncedEvenToAHeroWhoStandsOnIt) {
    for (const auto& [list, creature, feet] : {std::tuple{"enemies", "hound", Vec2{1005, 300}},
                                               {"enemies", "wyvern", {1005, 250}},
                                               {"enemies", "leaper", {1005, 300}},
                                               {"enemies", "thrower", {1030, 300}},
                                               {"enemies", "dragon", {1180, 300}},
                                               {"hazards", "spikes", {1000, 300}},
                                               {"hazards", "stalactite", {1000, 215}}}) {
        Arena arena(Arena::with(list, creature, feet));
        arena.playUntil([&] { return arena.foe().pose == poses::warn; });
        const int ticks = arena.playUntil([&] { return arena.wounds() > 0; });
        EXPECT_GE(ticks, toTicks(fairWarning)) << creature;
        EXPECT_LT(ticks, 200) << creature;
    }
}

TEST(Combat, NothingAttacksFromOffTheScreen) {
    Arena arena(Arena::with("hazards", "spikes", {1330, 300}));
    arena.play(300);
    EXPECT_EQ(arena.foe().attacks, 0);
}

TEST(Combat, AHitLandsOnceWithAHitStopAFlashASparkAndAShake) {
    Arena arena(Arena::with("enemies", "thrower", {1045, 300}));
    arena.play(1, punch);
    arena.playUntil([&] { return arena.world.hitStopTicks > 0; });
    const RenderState state = interpolate(arena.world, arena.world, 0, arena.playfield);
    EXPECT_TRUE(state.others.at(0).flashing);
    EXPECT_EQ(state.others.at(1).kind, arena.playfield.hero.spark.kind);
    EXPECT_NE(state.shake, Vec2{});
    EXPECT_EQ(state.camera.x, 1000);

    const Actor frozen = arena.foe();
    arena.play(arena.world.hitStopTicks);
    EXPECT_EQ(arena.foe(), frozen);
    arena.play(25);
    EXPECT_EQ(arena.foe().health, 1);
}

TEST(Combat, AKickHitsFromTheAir) {
    Arena arena(Arena::with("enemies", "wyvern", {1045, 215}));
    arena.play(1, pressJump);
    arena.play(6, holdJump);
    arena.play(1, {.jump = true, .attackPressed = true});
    EXPECT_EQ(arena.hero().pose, poses::kick);
    arena.play(12, holdJump);
    EXPECT_FALSE(arena.foe().isAlive());
}

TEST(Combat, AWoundThrowsHimBackAndLeavesHimBrieflySafe) {
    Arena arena(Arena::with("enemies", "hound", {1200, 300}));
    arena.playUntil([&] { return arena.wounds() > 0; });
    EXPECT_EQ(arena.hero().health, 10);
    EXPECT_GE(arena.playUntil([&] { return arena.wounds() > 2; }),
              toTicks(arena.playfield.hero.tuning.safeTime));
    Arena again(Arena::with("enemies", "hound", {1200, 300}));
    again.playUntil([&] { return again.wounds() > 0; });
    again.play(30);
    EXPECT_LT(again.hero().ground.x, 970);
}

TEST(Combat, APotionWaitsUntilItIsNeeded) {
    Arena arena(Arena::with("pickups", "potion", {1000, 300}));
    arena.play(5);
    EXPECT_EQ(arena.world.actors.size(), 1);
    arena.world.hero.health = 10;
    arena.play(1);
    EXPECT_EQ(arena.hero().health, 12);
    EXPECT_TRUE(arena.world.actors.empty());
}

TEST(Combat, AWaveComesOnceAndHuntsHim) {
    Arena arena(
        R"("waves": [{"area": [1100, 0, 10, 300], "enemies": [{"actor": "creatures/hound.json", "position": [300, 300], "delay": 1}]}])");
    arena.play(100);
    arena.playUntil([&] { return arena.hero().ground.x > 1090; }, goRight);
    EXPECT_NEAR(arena.playUntil([&] { return !arena.world.actors.empty(); }), 60, 2);
    EXPECT_LT(arena.playUntil([&] { return arena.foe().pose == poses::warn; }), 200);
    EXPECT_EQ(arena.world.nextId, 2);
}

TEST(Dragon, WarnsOfThreeAttacksInBothPhasesAndIsFiercerInTheSecond) {
    const auto watch = [](int health) {
        Arena arena(Arena::with("enemies", "dragon", {1260, 300}));
        arena.world.hero.invulnerableTicks = INT32_MAX;
        arena.world.actors[0].health = health;
        using Changes = std::set<std::pair<std::string_view, std::string_view>>;
        Changes changes;
        for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
            const std::string_view before = arena.foe().pose.name();
            arena.play(1);
            const std::string_view now = arena.foe().pose.name();
            if (now != before && (now == "attack" || now == "breath" || now == "roar"))
                changes.emplace(before, now);
        }
        EXPECT_EQ(changes, (Changes{{"warn", "attack"}, {"breath_warn", "breath"}, {"roar_warn", "roar"}}));
        return arena.world.nextId;  // Each fireball and rock takes one.
    };
    EXPECT_GT(watch(10), 1.5 * watch(20));
}

TEST(Dragon, CanBeHurtOnlyWhileStunned) {
    Arena arena(Arena::with("enemies", "dragon", {1240, 300}));
    arena.world.hero.invulnerableTicks = INT32_MAX;
    const ActorSpec& dragon = arena.playfield.spec(arena.foe().kind);
    std::set<std::string_view> tried;
    std::set<std::string_view> hurt;
    for (int tick = 0; tick < 30 * ticksPerSecond; ++tick) {
        arena.play(1);
        // The dragon keeps the hero out of reach, so his fist is put inside its body.
        World trial = arena.world;
        const Rect body = bodyBox(arena.foe(), dragon);
        trial.hero.pose = poses::punch;
        trial.hero.poseTicks = 5;
        trial.hero.ground.x = body.middle().x - 30;
        ASSERT_TRUE(strikeBox(trial.hero, arena.playfield.hero).value().overlaps(body));
        resolveCombat(trial, arena.playfield);
        tried.insert(arena.foe().pose.name());
        if (trial.actors.front().health < dragon.health) hurt.insert(arena.foe().pose.name());
    }
    EXPECT_THAT(tried, testing::UnorderedElementsAre("idle", "warn", "attack", "stunned", "recover",
                                                     "breath_warn", "breath", "roar_warn", "roar"));
    EXPECT_THAT(hurt, testing::ElementsAre("stunned"));
}

TEST(Dragon, LiesStunnedWithinReachForLongEnoughToTakeFourPunches) {
    Arena arena(Arena::with("enemies", "dragon", {1240, 300}));
    const int health = arena.foe().health;
    arena.playUntil([&] { return arena.foe().pose == poses::stunned; }, punch);
    arena.play(1, punch);
    EXPECT_GE(arena.foe().health, health - 1);
    arena.playUntil([&] { return arena.foe().pose == poses::recover; }, punch);
    EXPECT_LE(arena.foe().health, health - 4);
    EXPECT_EQ(arena.wounds(), 0);
}

}  // namespace
}  // namespace duskhorn
