#include "app/saves.hpp"

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

class Saving : public testing::Test {
protected:
    Saves fresh() const { return {box / "settings.json", box / "deep/progress.json"}; }

    Sandbox box;
};

TEST_F(Saving, WithNoFilesThereAreDefaultsAndNoGame) {
    EXPECT_EQ(fresh().loadSettings(), Settings{});
    EXPECT_EQ(fresh().loadProgress(), std::nullopt);
}

TEST_F(Saving, SettingsAndProgressComeBackWhole) {
    Settings settings{.music = 3, .effects = 0, .fullscreen = true, .pixels = Pixels::Retro, .shake = false};
    settings.bindings.bind(Button::Attack, Key::Backslash);
    settings.bindings.bindPad(Button::Jump, 5);
    const Progress progress{firstLevel(), "tree", {"golden key"}, 12'345, 6};
    fresh().saveChange({}, settings);
    fresh().save(progress);
    EXPECT_EQ(fresh().loadSettings(), settings);
    EXPECT_EQ(fresh().loadProgress(), progress);
}

TEST_F(Saving, FilesOfFormatOneOpen) {
    box.write("settings.json",
              R"({"format": 1, "music": 2, "keys": {"jump": ["Left Shift"]}, "gamepad": {"pause": [8]}})");
    std::filesystem::create_directory(box / "deep");
    box.write(
        "deep/progress.json",
        R"({"format": 1, "level": "levels/plains.json", "checkpoint": "tree", "keys": [], "ticks": 7, "deaths": 1})");
    const Settings settings = fresh().loadSettings();
    EXPECT_EQ(settings.music, 2);
    EXPECT_EQ(settings.bindings.buttonFor(Key::LShift), Button::Jump);
    EXPECT_EQ(settings.bindings.buttonForPad(8), Button::Pause);
    EXPECT_EQ(fresh().loadProgress(), (Progress{firstLevel(), "tree", {}, 7, 1}));
}

TEST_F(Saving, ADamagedFileIsReportedAndKept) {
    int number = 0;
    for (const std::string text : {R"({"music": 3, "effe)", R"({"music": 11})"}) {
        box.write("settings.json", text);
        Saves saves = fresh();
        testing::internal::CaptureStderr();
        EXPECT_EQ(saves.loadSettings(), Settings{});
        EXPECT_EQ(readFile(box / "settings.json"), text);
        saves.saveChange({}, {.music = 1});
        EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("settings.json:1:"));
        EXPECT_EQ(readFile(box / ("settings.json.damaged-" + std::to_string(++number))), text);
        EXPECT_EQ(fresh().loadSettings().music, 1);
    }
}

TEST_F(Saving, AFileOfALaterFormatIsNamedAsNewerAndLeftAlone) {
    const std::string later = R"({"format": 2, "colour": "red"})";
    std::filesystem::create_directory(box / "deep");
    Saves saves = fresh();
    saves.loadSettings();
    for (const char* const name : {"settings.json", "deep/progress.json"}) box.write(name, later);
    testing::internal::CaptureStderr();
    saves.saveChange({}, {.music = 1});
    for (int times = 0; times < 2; ++times) saves.save({firstLevel()});
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                testing::AllOf(testing::HasSubstr("from a newer Duskhorn"),
                               testing::Not(testing::HasSubstr("damaged"))));
    for (const char* const name : {"settings.json", "deep/progress.json"})
        EXPECT_EQ(readFile(box / name), later);
}

TEST_F(Saving, AChangeTouchesNothingElseInAFileThatWasEditedMeanwhile) {
    Saves saves = fresh();
    Settings before = saves.loadSettings();
    box.write("settings.json",
              "\xef\xbb\xbf{\r\n\t\"shake\": false, // Mine\r\n\t\"music\":9 /* loud */\r\n}");
    Settings after = before;
    after.music = 10;
    saves.saveChange(before, after);
    EXPECT_EQ(readFile(box / "settings.json"),
              "\xef\xbb\xbf{\r\n\t\"shake\": false, // Mine\r\n\t\"music\":10 /* loud */\r\n}");

    before = after;
    after.bindings.bind(Button::Jump, Key::J);
    after.bindings.bind(Button::Attack, Key::K);
    saves.saveChange(before, after);
    EXPECT_THAT(
        readFile(box / "settings.json"),
        testing::HasSubstr("{\r\n\t\"keys\": {\"attack\": [\"k\"], \"jump\": [\"j\"]},\r\n\t\"shake\""));
    after.shake = false;
    EXPECT_EQ(saves.loadSettings(), after);
}

TEST_F(Saving, TwoCopiesEachKeepTheOthersChange) {
    Saves first = fresh();
    Saves second = fresh();
    first.loadSettings();
    second.loadSettings();
    first.saveChange({}, {.effects = 2});
    second.saveChange({}, {.music = 3});
    EXPECT_EQ(first.loadSettings(), (Settings{.music = 3, .effects = 2}));
}

TEST_F(Saving, AnotherCopysProgressIsMovedAsideAndNotOverwritten) {
    Saves ours = fresh();
    ours.save({firstLevel(), "a"});
    ours.save({firstLevel(), "b"});
    Saves theirs = fresh();
    theirs.loadProgress();
    theirs.save({firstLevel(), "late"});
    EXPECT_FALSE(std::filesystem::exists(box / "deep/progress.json.other-1"));
    ours.save({firstLevel(), "c"});
    EXPECT_THAT(readFile(box / "deep/progress.json.other-1"), testing::HasSubstr("late"));
    EXPECT_EQ(fresh().loadProgress().value().checkpoint, "c");
}

TEST_F(Saving, SettingsThatLeaveAButtonWithNoKeyOpenWithASpare) {
    box.write("settings.json",
              R"({"format": 1, "music": 2, "keys": {"attack": [], "pause": ["x"], "jump": ["a"]}})");
    const Settings settings = fresh().loadSettings();
    EXPECT_EQ(settings.music, 2);
    EXPECT_EQ(settings.bindings.fillIn("{pause}, {attack}, {jump}"), "X, C, Space");
}

}  // namespace
}  // namespace duskhorn
