#include "app/menus.hpp"

#include <gmock/gmock.h>

namespace duskhorn {
namespace {

using namespace std::chrono_literals;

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
    EXPECT_EQ(menus.rebind({InputEvent::Kind::KeyPressed, Key::J}), Choice::SettingsChanged);
    EXPECT_EQ(settings.bindings.buttonFor(Key::J), Button::Left);
    EXPECT_EQ(menus.press(Button::Pause), std::nullopt);
    EXPECT_EQ(menus.press(Button::Pause), Choice::Resume);
}

TEST(Bindings, NoButtonIsEverLeftWithoutAKeyOrItsPadButton) {
    Bindings bindings;
    bindings.bind(Button::Pause, Key::X);
    EXPECT_EQ(bindings.fillIn("{pause} and {attack}"), "X and C");
    bindings.bindPad(Button::Left, 0);
    EXPECT_EQ(bindings.buttonForPad(3), Button::Jump);
}

TEST(Menus, ANewGameAsksBeforeItReplacesASavedOneWithNoSelected) {
    Settings settings;
    Menus menus(settings);
    menus.openTitle(Progress{});
    menus.press(Button::Down);
    for (int press = 0; press < 7; ++press) EXPECT_EQ(menus.press(Button::Jump), std::nullopt);
    ASSERT_EQ(menus.page(), Page::NewGame);
    menus.press(Button::Down);
    EXPECT_EQ(menus.press(Button::Jump), Choice::NewGame);
}

TEST(Menus, NoMashedKeyChoosesAnythingAtTheEndingOrAfterIt) {
    Settings settings;
    Menus menus(settings);
    const auto mash = [&] {
        for (int round = 0; round < 9; ++round) {
            for (const Button button : {Button::Attack, Button::Jump, Button::Pause, Button::Down}) {
                menus.wait(1s);
                EXPECT_EQ(menus.press(button), std::nullopt);
            }
        }
        menus.wait(2s);
    };
    menus.openEnding({});
    mash();
    EXPECT_EQ(menus.press(Button::Attack), Choice::ToTitle);
    menus.openTitle(std::nullopt);
    mash();
    EXPECT_EQ(menus.press(Button::Attack), Choice::NewGame);
}

}  // namespace
}  // namespace duskhorn
