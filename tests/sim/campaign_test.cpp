#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/data.hpp"
#include "sim/replay.hpp"
#include "support/process.hpp"
#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A yard with a key at 300, a checkpoint at 500, spikes at 700, and a locked door at 100 to a hall.
class Campaigns : public testing::Test {
protected:
    Campaigns() {
        std::filesystem::create_directory_symlink(assetFolder() / "creatures", box / "creatures");
        box.write(
            "hall.json",
            R"({"action": {"doors": [{"name": "in", "position": [900, 300], "to": "yard.json", "at": "gate"}]}})");
        box.write("yard.json", R"({"action": {"start": [100, 300],
            "doors": [{"name": "gate", "position": [100, 300], "to": "hall.json", "at": "in", "key": "golden key"}],
            "checkpoints": [{"name": "shrine", "position": [500, 300]}],
            "pickups": [{"actor": "creatures/key.json", "position": [300, 300]}],
            "hazards": [{"actor": "creatures/spikes.json", "position": [700, 300]}]}})");
        campaign.emplace(Progress{box / "yard.json"}, load(box / "yard.json"));
    }

    static std::shared_ptr<const Playfield> load(const std::filesystem::path& level) {
        Diagnostics diagnostics;
        auto loaded = loadLevel(level, stockHero(), diagnostics);
        return loaded ? std::make_shared<Playfield>(std::move(loaded->playfield)) : nullptr;
    }

    double x() const { return campaign->world().hero.ground.x; }
    void play(int ticks, Input input = {}) {
        for (int i = 0; i < ticks; ++i) {
            campaign->step(input);
            if (const auto level = campaign->wantedLevel()) campaign->enterLevel(load(*level));
        }
    }
    void runTo(double goal) {
        for (int ticks = 0; std::abs(x() - goal) > 12; ++ticks) {
            if (ticks == 1'000) throw std::runtime_error("the hero never gets there");
            play(1, x() < goal ? goRight : goLeft);
        }
        play(10);
    }
    void fetchTheKey() {
        runTo(300);
        runTo(100);
    }

    Sandbox box;
    std::optional<Campaign> campaign;
};

TEST_F(Campaigns, ATickAsksForTheNextLevelAndWaitsForIt) {
    fetchTheKey();
    campaign->step(pressUp);
    for (int tick = 0; tick < 29; ++tick) campaign->step({});
    EXPECT_EQ(campaign->wantedLevel(), std::nullopt);
    campaign->step({});
    EXPECT_EQ(campaign->darkness(), 1);
    EXPECT_EQ(campaign->wantedLevel(), box / "hall.json");
    EXPECT_EQ(campaign->progress().level, box / "yard.json");

    campaign->enterLevel(load(box / "hall.json"));
    EXPECT_EQ(campaign->wantedLevel(), std::nullopt);
    EXPECT_EQ(x(), 900);
}

TEST_F(Campaigns, ALockedDoorOpensToItsKeyThroughAFade) {
    play(1, pressUp);
    EXPECT_EQ(campaign->world().events.back().kind, Event::Kind::Locked);
    fetchTheKey();
    play(1, pressUp);
    play(15);
    EXPECT_EQ(campaign->darkness(), 0.5);
    play(45);
    EXPECT_EQ(campaign->darkness(), 0);
    EXPECT_EQ(campaign->progress().level.filename(), "hall.json");
    EXPECT_EQ(campaign->progress().checkpoint, "in");
    EXPECT_EQ(x(), 900);
}

TEST_F(Campaigns, ADoorToALevelThatWillNotLoadLeavesHimWhereHeWas) {
    fetchTheKey();
    box.write("hall.json", "{");
    play(1, pressUp);
    play(90);
    EXPECT_EQ(campaign->progress().level.filename(), "yard.json");
    EXPECT_EQ(campaign->darkness(), 0);
}

TEST_F(Campaigns, AfterDeathHeRisesWholeAtHisCheckpointAndKeepsHisKey) {
    for (int tick = 0; tick < 9'000 && campaign->progress().deaths == 0; ++tick)
        play(1, {.left = x() > 715, .right = x() < 685});
    EXPECT_EQ(x(), 500);
    EXPECT_EQ(campaign->world().hero.health, 12);
    EXPECT_THAT(campaign->progress().keys, ElementsAre("golden key"));
    EXPECT_EQ(campaign->world().actors.size(), 1);
}

TEST_F(Campaigns, AReloadLeavesHimWhereHeIsUnlessThatIsNowAWall) {
    runTo(200);
    const Vec2 feet = campaign->world().hero.feet();
    box.write("yard.json", R"({"action": {"start": [50, 300], "floor": 330}})");
    campaign->reload(load(box / "yard.json"));
    EXPECT_EQ(campaign->world().hero.feet(), feet);
    box.write("yard.json", R"({"action": {"start": [50, 300], "solids": [[150, 0, 100, 300]]}})");
    campaign->reload(load(box / "yard.json"));
    EXPECT_EQ(x(), 50);
}

TEST_F(Campaigns, AReloadRestartsNothingUnlessTheRulesHaveChanged) {
    runTo(600);
    campaign->step({});
    const World before = campaign->world();
    ASSERT_NE(before.actors.front().attacks, 0);
    const std::string level = readFile(box / "yard.json");
    box.write("yard.json", "// Saved again\n{\"clear\": \"#123\", " + level.substr(1));
    EXPECT_FALSE(campaign->reload(load(box / "yard.json")));
    EXPECT_EQ(campaign->world().actors, before.actors);
    EXPECT_EQ(campaign->world().hero, before.hero);

    box.write("yard.json", R"({"size": [900, 360], )" + level.substr(1));
    EXPECT_TRUE(campaign->reload(load(box / "yard.json")));
    EXPECT_EQ(campaign->world().actors.front().attacks, 0);
}

TEST_F(Campaigns, NothingHurtsHimWhileTheFinalEnemyDiesButAfterAReloadItCan) {
    const auto save = [&](int floor) {
        box.write("yard.json", R"({"action": {"start": [100, 300], "floor": )" + std::to_string(floor) + R"(,
            "enemies": [{"actor": "creatures/hound.json", "position": [150, 300], "final": true}],
            "hazards": [{"actor": "creatures/spikes.json", "position": [100, 300]}]}})");
        return load(box / "yard.json");
    };
    const auto strike = [&] {
        campaign.emplace(Progress{}, save(300));
        play(1, {.down = true, .attackPressed = true});
        play(15, goDown);
        ASSERT_FALSE(campaign->world().actors.at(1).isAlive());
    };
    strike();
    play(200);
    EXPECT_TRUE(campaign->world().won);
    EXPECT_EQ(campaign->world().hero.health, 12);

    strike();
    campaign->reload(save(301));
    play(200);
    EXPECT_LT(campaign->world().hero.health, 12);
}

TEST_F(Campaigns, AReplayComesBackWholeAndRunsFromAnyFolder) {
    Replay replay{box / "yard.json"};
    for (int tick = 0; tick < 200; ++tick) {
        const Input input{.left = tick > 150,
                          .right = tick < 90,
                          .down = tick == 95,
                          .jump = tick % 50 < 9,
                          .jumpPressed = tick % 50 == 0,
                          .up = tick == 3,
                          .upPressed = tick == 3,
                          .attackPressed = tick == 120};
        replay.add(input);
        play(1, input);
    }
    std::filesystem::create_directory(box / "runs");
    saveReplay(replay, box / "runs/a.json");
    Diagnostics diagnostics;
    EXPECT_EQ(loadReplay(box / "runs/a.json", diagnostics).value().runs, replay.runs);

    const auto end =
        nlohmann::json::parse(runDuskhorn(Sandbox(), {"replay", box / "runs/a.json", "--json"}).out);
    EXPECT_EQ(end["outcome"], "playing");
    EXPECT_EQ(end["position"][0], x());
}

TEST_F(Campaigns, ABadReplayIsRefusedByName) {
    for (const auto& [text, message] :
         {std::pair{R"({"format": 2})", "format 2"},
          {R"({"level": "yrd.json", "input": []})", "did you mean \"yard.json\""},
          {R"({"level": "yard.json", "input": [[5, "rq"]]})", "some of the letters"},
          {R"({"level": "yard.json", "input": [[9e6, ""], [9e6, "r"]]})", "the limit is 10000000"}}) {
        box.write("bad.json", text);
        const Outcome outcome = runDuskhorn(box, {"replay", "bad.json", "--json"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
}

}  // namespace
}  // namespace duskhorn
