#include "app/menus.hpp"

#include <gmock/gmock.h>

namespace duskhorn {
namespace {

using namespace std::chrono_literals;

struct MenuPages : testing::Test {
    Saves saves{{}, {}};  ///< With no paths, it keeps nothing.
    SettingsStore settings{saves, {}};
    Menus menus{settings};
};

TEST(Bindings, TakingAnotherButtonsOnlyKeyGivesItOursInExchange) {
    Bindings bindings;
    bindings.bind(Button::Jump, Key::X);
    EXPECT_EQ(bindings.fillIn("{jump} and {attack}"), "X and Space");
}

TEST_F(MenuPages, TheTitleOffersContinueOnlyWithASavedGame) {
    menus.openTitle(std::nullopt);
    EXPECT_EQ(menus.press(Button::Jump), Transition::NewGame);
    menus.openTitle(Progress{});
    EXPECT_EQ(menus.press(Button::Jump), Transition::Continue);
}

TEST_F(MenuPages, ThePauseMenuChangesSettingsAndRebindsKeys) {
    menus.openPause();
    menus.press(Button::Down);
    menus.press(Button::Left);
    EXPECT_EQ(settings.current().music, Settings{}.music - 1);

    for (const Button button : {Button::Up, Button::Up, Button::Up, Button::Jump, Button::Jump})
        menus.press(button);
    ASSERT_TRUE(menus.isRebinding());
    menus.rebind({InputEvent::Kind::KeyPressed, Key::J});
    EXPECT_EQ(settings.current().bindings.buttonFor(Key::J), Button::Left);
    menus.press(Button::Pause);
    EXPECT_EQ(menus.page(), Page::Pause);
    menus.press(Button::Pause);
    EXPECT_EQ(menus.page(), std::nullopt);
}

TEST(Bindings, NoButtonIsEverLeftWithoutAKeyOrItsPadButton) {
    Bindings bindings;
    bindings.bind(Button::Pause, Key::X);
    EXPECT_EQ(bindings.fillIn("{pause} and {attack}"), "X and C");
    bindings.bindPad(Button::Left, 0);
    EXPECT_EQ(bindings.buttonForPad(3), Button::Jump);
}

TEST_F(MenuPages, ANewGameAsksBeforeItReplacesASavedOneWithNoSelected) {
    menus.openTitle(Progress{});
    menus.press(Button::Down);
    for (int press = 0; press < 7; ++press) EXPECT_EQ(menus.press(Button::Jump), std::nullopt);
    ASSERT_EQ(menus.page(), Page::NewGame);
    menus.press(Button::Down);
    EXPECT_EQ(menus.press(Button::Jump), Transition::NewGame);
}

TEST_F(MenuPages, NoMashedKeyChoosesAnythingAtTheEndingOrAfterIt) {
    const auto mash = [&] {
        for (int round = 0; round < 9; ++round) {
            for (const Button button : {Button::Attack, Button::Jump, Button::Pause, Button::Down}) {
                menus.update(1s);
                EXPECT_EQ(menus.press(button), std::nullopt);
            }
        }
        menus.update(2s);
    };
    menus.openEnding({});
    mash();
    EXPECT_EQ(menus.press(Button::Attack), Transition::Title);
    menus.openTitle(std::nullopt);
    mash();
    EXPECT_EQ(menus.press(Button::Attack), Transition::NewGame);
}

}  // namespace
}  // namespace duskhorn
