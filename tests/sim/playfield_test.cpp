#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Playfield, TheFloorIsASixthOfTheViewUpAndTheStartHalfAViewIn) {
    const Playfield playfield = Sandbox().load(R"({"size": [2000, 1080]})").playfield;
    EXPECT_EQ(playfield.floor, 1020);
    EXPECT_EQ(playfield.start, (Vec2{320, 1020}));
}

TEST(Playfield, TheStartOfATinyLevelIsInsideIt) {
    EXPECT_EQ(Sandbox().load(R"({"size": [100, 40]})").playfield.start, (Vec2{50, 0}));
}

TEST(Playfield, AStartBelowTheUsualFloorTakesTheFloorWithIt) {
    EXPECT_EQ(Sandbox().load(R"({"action": {"start": [50, 340]}})").playfield.floor, 340);
    EXPECT_EQ(Sandbox().load(R"({"action": {"start": [50, 100]}})").playfield.floor, 300);
}

TEST(Playfield, AStartThatCannotBeIsRefused) {
    EXPECT_THAT(Sandbox().problems(R"({"action": {"start": [-1, 301], "floor": 300}})"),
                ElementsAre(HasSubstr("an x from 0 to 6400"), HasSubstr("a y of 300 or less")));
}

TEST(Playfield, AnActorBringsItsOwnTuningAndBody) {
    const Sandbox box;
    box.write("quick.json",
              R"({"format": 1, "image": "block.png", "cell": [5, 20], "origin": [2, 19], "height": 16,
        "clips": {"idle": {"frames": [1, 0], "fps": 3}}, "tuning": {"run_speed": 400}})");
    const ActorSpec hero = box.load(R"({"action": {"ground": "Side", "hero": "quick.json"}})").playfield.hero;
    EXPECT_EQ(hero.tuning.runSpeed, 400);
    EXPECT_EQ(hero.origin, (Vec2{2, 19}));
    EXPECT_EQ(hero.width, 5);
    EXPECT_EQ(hero.height, 16);
    EXPECT_THAT(hero.clips[poses::idle].frames, ElementsAre(1, 0));
}

TEST(Playfield, AnActorsFaultsAreReportedInItsOwnFile) {
    const Sandbox box;
    constexpr std::string_view level = R"({"action": {"hero": "hero.json"}})";
    EXPECT_THAT(box.problems(level),
                ElementsAre(StartsWith(R"(level.json:1:21: error: cannot use the actor "hero.json")")));

    box.write("hero.json", R"({"image": "block.png", "cell": [10, 10],
"clips": {"idle": {"frames": [0, 2]}}})");
    EXPECT_THAT(box.problems(level), ElementsAre(StartsWith("hero.json:2:30: error: there is no frame 2")));

    box.write("hero.json", R"({"format": 2})");
    EXPECT_THAT(box.problems(level), ElementsAre(StartsWith("hero.json:1:12: error: this file is format 2")));
}

TEST(Playfield, AStartBelowTheLevelIsAnErrorAndAFloorThereAWarning) {
    const Sandbox box;
    EXPECT_THAT(box.problems(R"({"action": {"start": [100, 2000]}})"),
                ElementsAre(StartsWith(R"(level.json:1:22: error: "start" is below the level)")));
    for (const char* const level : {R"({"action": {"floor": 900}})", R"({"action": {"floor": -50}})"})
        EXPECT_THAT(box.problems(level),
                    ElementsAre(StartsWith("level.json:1:22: warning: the hero cannot be seen")));
    // He can still be seen with his feet below the edge, or after a fall from above it.
    EXPECT_THAT(box.problems(R"({"action": {"start": [100, 365], "floor": 365}})"), ElementsAre());
    EXPECT_THAT(box.problems(R"({"action": {"start": [100, -500]}})"), ElementsAre());
}

TEST(Playfield, AnActorThatMakesItselfIsAnErrorAtThatKey) {
    const Sandbox box;
    box.write("foe.json",
              R"({"missile": "./foe.json", "behaviour": "throw", "image": "block.png", "cell": [10, 20],
        "clips": {"idle": {"frames": [0]}, "warn": {"frames": [0], "fps": 1}}})");
    EXPECT_THAT(box.problems(R"({"action": {"enemies": [{"actor": "foe.json", "position": [9, 300]}]}})"),
                ElementsAre(StartsWith("foe.json:1:13: error: a missile is wanted here")));
}

}  // namespace
}  // namespace duskhorn
