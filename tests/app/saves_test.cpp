#include "app/saves.hpp"

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "app/menus.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

using Key = sf::Keyboard::Key;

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
    fresh().save(settings);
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

TEST_F(Saving, ADamagedOrLaterFileIsReportedAndKept) {
    int number = 0;
    for (const std::string text : {R"({"music": 3, "effe)", R"({"format": 2})"}) {
        box.write("settings.json", text);
        Saves saves = fresh();
        testing::internal::CaptureStderr();
        EXPECT_EQ(saves.loadSettings(), Settings{});
        EXPECT_EQ(readFile(box / "settings.json"), text);
        saves.save(Settings{.music = 1});
        EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("settings.json:1:"));
        EXPECT_EQ(readFile(box / ("settings.json.damaged-" + std::to_string(++number))), text);
        EXPECT_EQ(fresh().loadSettings().music, 1);
    }
}

TEST(Bindings, TakingAnotherButtonsOnlyKeyGivesItOursInExchange) {
    Bindings bindings;
    bindings.bind(Button::Jump, Key::X);
    EXPECT_EQ(bindings.fillIn("{jump} and {attack}"), "X and Space");
}

TEST(Menus, TheTitleOffersContinueOnlyWithASavedGame) {
    Settings settings;
    Menus menus(settings);
    menus.openTitle(std::nullopt);
    EXPECT_EQ(menus.press(Button::Jump), Choice::NewGame);
    menus.openTitle(Progress{});
    EXPECT_EQ(menus.press(Button::Jump), Choice::Continue);
}

TEST(Menus, ThePauseMenuChangesSettingsAndRebindsKeys) {
    Settings settings;
    Menus menus(settings);
    menus.openPause();
    menus.press(Button::Down);
    EXPECT_EQ(menus.press(Button::Left), Choice::SettingsChanged);
    EXPECT_EQ(settings.music, Settings{}.music - 1);

    for (const Button button : {Button::Up, Button::Up, Button::Up, Button::Jump, Button::Jump})
        menus.press(button);
    ASSERT_TRUE(menus.isRebinding());
    sf::Event event{.type = sf::Event::KeyPressed, .key = {}};
    event.key.code = Key::J;
    EXPECT_EQ(menus.rebind(event), Choice::SettingsChanged);
    EXPECT_EQ(settings.bindings.buttonFor(Key::J), Button::Left);
    EXPECT_EQ(menus.press(Button::Pause), std::nullopt);
    EXPECT_EQ(menus.press(Button::Pause), Choice::Resume);
}

}  // namespace
}  // namespace duskhorn
