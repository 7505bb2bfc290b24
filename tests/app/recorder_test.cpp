#include "app/modes/recorder.hpp"

#include <gmock/gmock.h>

#include "support/process.hpp"
#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;

class Recording : public testing::Test {
protected:
    Recording() { box.write("level.json", "{}"); }

    static void play(Recorder& recorder, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) recorder.add(goRight);
    }

    std::int64_t ticksIn(std::string_view name) const {
        Diagnostics diagnostics;
        const auto replay = loadReplay(box / name, diagnostics);
        return replay ? replay->runs.at(0).ticks : 0;
    }

    Sandbox box;
};

TEST_F(Recording, IsKeptWhenAnErrorEndsTheGame) {
    const auto fail = [&] {
        Recorder recorder(box / "level.json", box / "run.json");
        play(recorder, 7);
        throw Failure("an error in play");
    };
    EXPECT_THROW(fail(), Failure);
    EXPECT_EQ(ticksIn("run.json"), 7);
}

TEST_F(Recording, IsOnTheDiskAfterEachSecond) {
    Recorder recorder(box / "level.json", box / "run.json");
    play(recorder, 70);
    EXPECT_TRUE(eventually([&] { return ticksIn("run.json") == 60; }));
}

TEST_F(Recording, ThatNeverBeganLeavesTheOldOne) {
    box.write("run.json", R"({"level": "level.json", "input": [[9, "r"]]})");
    {
        const Recorder recorder(box / "level.json", box / "run.json");
    }
    EXPECT_EQ(ticksIn("run.json"), 9);
}

TEST_F(Recording, GoesElsewhereIfALevelHasTakenItsName) {
    const fs::path usual = fs::current_path();
    fs::current_path(box.folder());
    Recorder recorder("level.json", "run.json");
    play(recorder, 7);
    box.write("run.json", R"({"background": []})");
    EXPECT_THAT([&] { recorder.finish(); },
                testing::ThrowsMessage<Failure>(testing::HasSubstr("duskhorn-replay-1.json")));
    fs::current_path(usual);
    EXPECT_EQ(readFile(box / "run.json"), R"({"background": []})");
    EXPECT_EQ(ticksIn("duskhorn-replay-1.json"), 7);
}

}  // namespace
}  // namespace duskhorn
