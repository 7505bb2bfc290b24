// Reloading, with a clock of the test's own.
#include "app/live_level.hpp"

#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;

class Reload : public testing::Test {
protected:
    Reload() {
        box.write("a.png", flat({4, 4}, red));
        box.write("b.png", flat({4, 4}, blue));
        box.write("level.json", named("0"));
        EXPECT_TRUE(level.open(box / "level.json"));
    }

    static std::string named(const std::string& name, const std::string& second = "b.png") {
        return R"({"name": ")" + name +
               R"(", "clear": "#000", "action": {"hero": "block.json"}, "background": [
            {"image": "a.png", "parallax": 0}, {"parallax": 1, "image": ")" +
               second + "\"}]}";
    }

    /// Whether it loads a valid level within a tenth of a second.
    bool reloads() {
        bool did = false;
        for (int frame = 0; frame < 6; ++frame)
            did = level.reloadIfChanged(now += std::chrono::milliseconds(17)) || did;
        return did;
    }

    Sandbox box;
    LiveLevel level{{}};
    std::chrono::steady_clock::time_point now;
};

TEST_F(Reload, WaitsForAChange) { EXPECT_FALSE(reloads()); }

TEST_F(Reload, SeesEverySaveByRenameEvenOfTheSameLengthAndTime) {
    const auto time = fs::last_write_time(box / "level.json");
    for (const std::string name : {"1", "2", "3"}) {
        box.write("draft", named(name));
        fs::last_write_time(box / "draft", time);
        fs::rename(box / "draft", box / "level.json");
        EXPECT_TRUE(reloads());
        EXPECT_EQ(level.loaded().name, name);
    }
}

TEST_F(Reload, KeepsTheOldLevelThroughAHalfSavedFile) {
    fs::remove(box / "level.json");
    EXPECT_FALSE(reloads());
    for (const std::string& text : {std::string(), named("1").substr(0, 50)}) {
        box.write("level.json", text);
        EXPECT_FALSE(reloads());
        EXPECT_EQ(level.loaded().name, "0");
        EXPECT_EQ(level.errors().size(), 1);
    }
    box.write("level.json", named("1"));
    EXPECT_TRUE(reloads());
    EXPECT_EQ(level.loaded().name, "1");
    EXPECT_TRUE(level.errors().empty());
}

TEST_F(Reload, SeesAMissingPictureArrive) {
    box.write("level.json", named("1", "later/c.png"));
    EXPECT_FALSE(reloads());
    fs::create_directory(box / "later");
    box.write("later/c.png", flat({4, 4}, green));
    EXPECT_TRUE(reloads());
}

TEST_F(Reload, ReadsOnlyThePicturesThatHaveChanged) {
    const LoadedPictures before = level.loaded().scene.pictures;
    box.write("b.png", flat({4, 4}, green));
    ASSERT_TRUE(reloads());
    EXPECT_EQ(level.loaded().scene.pictures[0], before[0]);
    EXPECT_EQ(level.loaded().scene.pictures[1]->picture.at(0, 0), green);
}

TEST_F(Reload, SeesAnActorsFile) {
    box.write("block.json",
              R"({"image": "block.png", "cell": [10, 20], "health": 3, "clips": {"idle": {"frames": [0]}}})");
    ASSERT_TRUE(reloads());
    EXPECT_EQ(level.loaded().playfield.hero.health, 3);
}

}  // namespace
}  // namespace duskhorn
