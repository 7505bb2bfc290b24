#include "app/controls.hpp"

#include <gtest/gtest.h>

#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

using Key = sf::Keyboard::Key;
using Axis = sf::Joystick::Axis;

class Player : public testing::Test {
protected:
    std::optional<Command> send(sf::Event::EventType type) {
        event.type = type;
        return controls.handle(event);
    }
    std::optional<Command> press(Key key, bool control = false) {
        event.key = {};
        event.key.code = key;
        event.key.control = control;
        return send(sf::Event::KeyPressed);
    }
    void release(Key key) {
        event.key.code = key;
        send(sf::Event::KeyReleased);
    }
    std::optional<Command> pressPad(unsigned button) {
        event.joystickButton = {3, button};
        return send(sf::Event::JoystickButtonPressed);
    }
    void tilt(Axis axis, float position) {
        event.joystickMove = {3, axis, position};
        send(sf::Event::JoystickMoved);
    }
    /// The input once a tick has used up the presses.
    Input held() {
        controls.takeInput();
        return controls.takeInput();
    }

    Controls controls;
    sf::Event event{};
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
    EXPECT_EQ(send(sf::Event::Closed), Command::Quit);
    EXPECT_EQ(pressPad(7), Command::TogglePause);
}

TEST_F(Player, LosingFocusPausesLetsGoAndIgnoresTheGamepad) {
    press(Key::Right);
    EXPECT_EQ(send(sf::Event::LostFocus), Command::Pause);
    EXPECT_EQ(pressPad(7), std::nullopt);
    tilt(Axis::X, -100);
    EXPECT_EQ(controls.takeInput(), Input{});
    send(sf::Event::GainedFocus);
    EXPECT_EQ(pressPad(7), Command::TogglePause);
}

TEST_F(Player, AStickHasADeadZone) {
    tilt(Axis::X, 20);
    tilt(Axis::Y, 50);
    EXPECT_EQ(controls.takeInput(), Input{});
    tilt(Axis::X, 90);
    EXPECT_EQ(held(), goRight);
    tilt(Axis::X, -90);
    EXPECT_EQ(held(), goLeft);
    tilt(Axis::X, 0);
    tilt(Axis::Y, 90);
    EXPECT_EQ(held(), goDown);
}

TEST_F(Player, UnpluggingAGamepadLetsGoOfItAlone) {
    press(Key::Down);
    tilt(Axis::PovX, 100);
    pressPad(0);
    EXPECT_EQ(held(), (Input{.right = true, .down = true, .jump = true}));
    event.joystickConnect = {3};
    send(sf::Event::JoystickDisconnected);
    EXPECT_EQ(held(), goDown);
}

}  // namespace
}  // namespace duskhorn
