#include "app/controls.hpp"

#include <gtest/gtest.h>

#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

class Player : public testing::Test {
protected:
    using Kind = InputEvent::Kind;
    static constexpr unsigned pad = 3;

    std::optional<Command> send(Kind kind) { return controls.handle({.kind = kind, .pad = pad}); }
    std::optional<Command> press(Key key, bool control = false) {
        return controls.handle({.kind = Kind::KeyPressed, .key = key, .control = control});
    }
    void release(Key key) { controls.handle({Kind::KeyReleased, key}); }
    std::optional<Command> pressPad(unsigned button) {
        return controls.handle({.kind = Kind::PadPressed, .pad = pad, .padButton = button});
    }
    void tilt(PadAxis axis, double amount) {
        controls.handle({.kind = Kind::PadMoved, .pad = pad, .axis = axis, .tilt = amount});
    }
    /// The input once a tick has used up the presses.
    Input held() {
        controls.takeInput();
        return controls.takeInput();
    }

    Controls controls;
};

TEST_F(Player, HasTwoKeysForEachMove) {
    for (const auto& [key, input] : {std::pair{Key::Left, goLeft},
                                     {Key::A, goLeft},
                                     {Key::Right, goRight},
                                     {Key::D, goRight},
                                     {Key::Down, goDown},
                                     {Key::S, goDown},
                                     {Key::Space, holdJump},
                                     {Key::Z, holdJump}}) {
        press(key);
        EXPECT_EQ(held(), input);
        release(key);
        EXPECT_EQ(held(), Input{});
    }
}

TEST_F(Player, ClimbsAndStrikesAndCanChangeTheKeysForThem) {
    press(Key::W);
    press(Key::X);
    EXPECT_EQ(controls.takeInput(), (Input{.up = true, .upPressed = true, .attackPressed = true}));
    Bindings bindings;
    bindings.bindPad(Button::Attack, 5);
    controls.setBindings(bindings);
    pressPad(5);
    EXPECT_EQ(controls.takeInput(), (Input{.up = true, .attackPressed = true}));
}

TEST_F(Player, ATapBetweenTwoTicksCountsOnce) {
    press(Key::Space);
    release(Key::Space);
    EXPECT_EQ(controls.takeInput(), pressJump);
    EXPECT_EQ(controls.takeInput(), Input{});
}

TEST_F(Player, KeepsRunningWhileEitherKeyIsDown) {
    press(Key::Right);
    press(Key::D);
    release(Key::Right);
    EXPECT_EQ(held(), goRight);
}

TEST_F(Player, GivesCommands) {
    EXPECT_EQ(press(Key::Escape), Command::TogglePause);
    EXPECT_EQ(press(Key::F11), Command::ToggleFullscreen);
    EXPECT_EQ(press(Key::Q), std::nullopt);
    EXPECT_EQ(press(Key::Q, true), Command::Quit);
    EXPECT_EQ(send(Kind::Closed), Command::Quit);
    EXPECT_EQ(pressPad(7), Command::TogglePause);
}

TEST_F(Player, LosingFocusPausesLetsGoAndIgnoresTheGamepad) {
    press(Key::Right);
    EXPECT_EQ(send(Kind::FocusLost), Command::Pause);
    EXPECT_EQ(pressPad(7), std::nullopt);
    tilt(PadAxis::StickX, -1);
    EXPECT_EQ(controls.takeInput(), Input{});
    send(Kind::FocusGained);
    EXPECT_EQ(pressPad(7), Command::TogglePause);
}

TEST_F(Player, AStickHasADeadZone) {
    tilt(PadAxis::StickX, 0.2);
    tilt(PadAxis::StickY, 0.5);
    EXPECT_EQ(controls.takeInput(), Input{});
    tilt(PadAxis::StickX, 0.9);
    EXPECT_EQ(held(), goRight);
    tilt(PadAxis::StickX, -0.9);
    EXPECT_EQ(held(), goLeft);
    tilt(PadAxis::StickX, 0);
    tilt(PadAxis::StickY, 0.9);
    EXPECT_EQ(held(), goDown);
}

TEST_F(Player, UnpluggingAGamepadLetsGoOfItAlone) {
    press(Key::Down);
    tilt(PadAxis::DPadX, 1);
    pressPad(0);
    EXPECT_EQ(held(), (Input{.right = true, .down = true, .jump = true}));
    send(Kind::PadDisconnected);
    EXPECT_EQ(held(), goDown);
}

}  // namespace
}  // namespace duskhorn
