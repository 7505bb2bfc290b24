// The game as a player meets it. Nothing here is timed: each step waits for what it expects to see.
#include <csignal>

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "support/live_game.hpp"

namespace duskhorn {
namespace {

using PictureCheck = std::function<bool(const Picture&)>;

/// The hero is a green block and a red square is fixed to the screen. The level is one view wide,
/// so the camera stands still and the hero's position on the screen is also the position in the world.
class RealWindow : public testing::Test {
protected:
    RealWindow() {
        box.write("square.png", flat({40, 40}, red));
        box.write("yard.json", R"({"name": "", "view": [320, 200], "size": [320, 200], "clear": "#00f",
            "background": [{"image": "square.png", "parallax": 0, "position": [4, 100]}],
            "action": {"hero": "block.json", "start": [100, 160], "floor": 160,
                       "platforms": [{"position": [0, 120], "width": 40}]}})");
    }

    static PictureCheck heroAt(Vec2 topLeft) {
        return [=](const Picture& seen) { return boxOf(seen, green) == rectAt(topLeft, {10, 20}); };
    }
    static PictureCheck sized(Size size) {
        return [=](const Picture& seen) { return seen.size == size && boxOf(seen, green); };
    }
    static PictureCheck same(Picture expected) {
        return [expected = std::move(expected)](const Picture& seen) {
            return static_cast<bool>(alike(seen, expected));
        };
    }
    static bool paused(const Picture& seen) { return !seen.pixels.empty() && !boxOf(seen, green); }

    /// What the yard must look like in a window of this size, with the hero at the start.
    static PictureCheck laidOut(Size window, const Rect& square) {
        return [=](const Picture& seen) {
            const auto found = boxOf(seen, red);
            if (seen.size != window || !found) return false;
            const Vec2 slip = found->topLeft() - square.topLeft();
            const Vec2 growth = found->size() - square.size();
            constexpr double softEdges = 2;
            return std::max({std::abs(slip.x), std::abs(slip.y), std::abs(growth.x), std::abs(growth.y)}) <=
                   softEdges;
        };
    }

    Sandbox box;
};

TEST_F(RealWindow, TheHeroRunsAndJumpsAndCtrlQQuits) {
    LiveGame game(box, {"play", "yard.json", "--scale", "1"});
    ASSERT_TRUE(shows(heroAt({95, 140})));

    game.hold("Right");
    EXPECT_TRUE(shows(heroAt({310, 140})));
    game.release("Right");

    game.hold("a");
    EXPECT_TRUE(shows(heroAt({0, 140})));
    game.release("a");

    // The hero lands on the platform and stays there, so the test need not catch the jump itself.
    game.hold("space");
    EXPECT_TRUE(shows(heroAt({0, 100})));
    game.release("space");

    const Outcome outcome = game.quit();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

TEST_F(RealWindow, TheMousePicksACellBehindBlackBarsAndTheHeroWalksThere) {
    box.write("room.json",
              R"({"name": "", "view": [320, 200], "size": [320, 200], "clear": "#00f", "action": {
        "hero": "block.json", "ground": "isometric", "start": [0, 0], "grid": {"position": [100, 60], "floor":
        {"size": [40, 20], "tilesets": [{"image": "square.png"}], "legend": {"#": 1}, "rows": ["####", "####"]}}}})");
    const LiveGame game(box, {"play", "room.json", "--scale", "1"});
    game.resize({840, 400});
    const auto onScreen = [](Vec2 world) { return world * 2 + Vec2{100, 0}; };
    const auto standsAt = [&](Vec2 feet) {
        return [=](const Picture& seen) {
            return boxOf(seen, green) == rectAt(onScreen(feet - Vec2{5, 20}), {20, 40});
        };
    };
    const auto cursor = [](const Picture& seen) { return boxOf(seen, {120, 255, 160}); };
    ASSERT_TRUE(shows(standsAt({100, 70})));

    const Vec2 cell{140, 110};  // Column 3, row 1.
    game.point(onScreen(cell + Vec2{15, 0}));
    EXPECT_TRUE(shows(
        [&](const Picture& seen) { return cursor(seen) && cursor(seen)->middle().x == onScreen(cell).x; }));
    game.click();
    EXPECT_TRUE(shows(standsAt(cell)));
    game.point(onScreen({250, 30}));
    EXPECT_TRUE(shows([&](const Picture& seen) { return !cursor(seen); }));
}

TEST_F(RealWindow, EscapeAndLosingFocusPause) {
    const LiveGame game(box, {"play", "yard.json", "--scale", "1"});
    ASSERT_TRUE(shows(heroAt({95, 140})));

    game.tap("Escape");
    ASSERT_TRUE(shows(paused));
    game.tap("Right");
    game.tap("Escape");
    ASSERT_TRUE(shows(heroAt({95, 140})));

    game.setFocus(false);
    ASSERT_TRUE(shows(paused));
    game.setFocus(true);
    game.tap("Escape");
    EXPECT_TRUE(shows(heroAt({95, 140})));
}

TEST_F(RealWindow, KeepsItsShapeThroughResizesAndFullscreen) {
    LiveGame game(box, {"play", "yard.json", "--scale", "2"});
    const PictureCheck atTwo = laidOut({640, 400}, rectAt({8, 200}, {80, 80}));
    ASSERT_TRUE(shows(atTwo));

    // 5.4 times the view, behind bars of 96.
    const PictureCheck wide = laidOut({1920, 1080}, rectAt({96 + 4 * 5.4, 540}, {216, 216}));
    game.resize({1920, 1080});
    EXPECT_TRUE(shows(wide));

    // 1.04 times the view, under a bar of 284.
    const PictureCheck tall = laidOut({333, 777}, rectAt({4, 284 + 104}, {41.6, 41.6}));
    game.resize({333, 777});
    EXPECT_TRUE(shows(tall));
    EXPECT_EQ(lookAtWindow().at(100, 283), black);

    game.tap("F11");
    ASSERT_TRUE(shows(wide));
    game.tap("F11");
    ASSERT_TRUE(shows(tall));

    game.resize({640, 400});
    EXPECT_TRUE(shows(atTwo));
    EXPECT_EQ(game.quit().status, 0);
}

TEST_F(RealWindow, AfterAResizeItShowsWhatShotGives) {
    ASSERT_EQ(runDuskhorn(box, {"shot", "yard.json", "-o", "shot.png", "--scale", "3"}).status, 0);
    const LiveGame game(box, {"play", "yard.json", "--scale", "1"});
    ASSERT_TRUE(shows(sized({320, 200})));
    game.resize({960, 600});
    EXPECT_TRUE(shows(same(decodePicture(box / "shot.png"))));  // Once the hint has faded.
}

TEST_F(RealWindow, F12SavesThePictureAndOverwritesNothing) {
    box.write("duskhorn-1.png", "mine");
    LiveGame game(box, {"play", "yard.json", "--scale", "1"});
    ASSERT_TRUE(shows(heroAt({95, 140})));
    game.tap("F12");
    EXPECT_THAT(game.quit().out, testing::HasSubstr("duskhorn-2.png"));
    EXPECT_EQ(readFile(box / "duskhorn-1.png"), "mine");
    EXPECT_TRUE(heroAt({95, 140})(decodePicture(box / "duskhorn-2.png")));
}

TEST_F(RealWindow, AnEditShowsWhileTheHeroStaysPutAndABrokenOneLeavesTheLastLevel) {
    LiveGame game(box, {"play", "yard.json", "--scale", "1"});
    game.hold("Right");
    ASSERT_TRUE(shows(heroAt({310, 140})));
    game.release("Right");
    const std::string level = readFile(box / "yard.json");
    const auto hasPanel = [](const Picture& seen) { return !seen.pixels.empty() && seen.at(1, 1) != blue; };

    box.write("yard.json", level.substr(0, 60));
    ASSERT_TRUE(shows(hasPanel));
    EXPECT_TRUE(heroAt({310, 140})(lookAtWindow()));
    box.write("square.png", flat({8, 8}, red));
    box.write("yard.json", level);
    EXPECT_TRUE(shows([&](const Picture& seen) {
        return boxOf(seen, red) == rectAt({4, 100}, {8, 8}) && !hasPanel(seen);
    }));
    EXPECT_TRUE(heroAt({310, 140})(lookAtWindow()));
    EXPECT_THAT(game.quit().err, testing::HasSubstr("yard.json:1:"));
}

TEST_F(RealWindow, TheInspectorHidesALayerAndPullsThemApart) {
    const LiveGame game(box, {"play", "yard.json", "--scale", "3"});
    const auto squareIs = [](std::optional<Rect> position) {
        return [=](const Picture& seen) { return boxOf(seen, green) && boxOf(seen, red) == position; };
    };
    const Rect usual = rectAt({12, 300}, {120, 120});
    ASSERT_TRUE(shows(squareIs(usual)));
    game.tap("F1");
    game.tap("h");
    EXPECT_TRUE(shows(squareIs(std::nullopt)));
    game.tap("F1");
    EXPECT_TRUE(shows(squareIs(usual)));
    game.tap("F2");
    EXPECT_TRUE(shows([&](const Picture& seen) {
        return boxOf(seen, red).value_or(usual).x.length() < 80 && boxOf(seen, green);
    }));
}

TEST_F(RealWindow, WhatIsRecordedReplays) {
    LiveGame game(box, {"play", "yard.json", "--scale", "1", "--record", "run.json"});
    game.hold("Right");
    ASSERT_TRUE(shows(heroAt({310, 140})));
    game.release("Right");
    ASSERT_EQ(game.quit().status, 0);
    EXPECT_THAT(runDuskhorn(box, {"replay", "run.json", "--json"}).out, testing::HasSubstr("315.0,"));
}

TEST_F(RealWindow, ARecordingSurvivesASignalOrTheLossOfTheDisplay) {
    constexpr int noSignal = 0;
    for (const int signal : {SIGHUP, SIGTERM, SIGQUIT, noSignal}) {
        std::filesystem::remove(box / "run.json");
        LiveGame game(box, {"play", "yard.json", "--scale", "1", "--mute", "--record", "run.json"});
        game.hold("Right");
        ASSERT_TRUE(shows(heroAt({310, 140})));
        game.release("Right");
        signal == noSignal ? game.destroyWindow() : game.endWith(signal);
        EXPECT_THAT(runDuskhorn(box, {"replay", "run.json", "--json"}).out, testing::HasSubstr("315.0,"))
            << signal;
    }
}

TEST_F(RealWindow, EnterStillChoosesWhenItIsBoundToPause) {
    std::filesystem::create_directories(box / "config/duskhorn");
    box.write("config/duskhorn/settings.json", R"({"keys": {"pause": ["enter"]}})");
    LiveGame game(box, {"play", "yard.json", "--scale", "1"});
    ASSERT_TRUE(shows(heroAt({95, 140})));
    game.tap("Return");
    ASSERT_TRUE(shows(paused));
    box.write("config/duskhorn/settings.json", R"({"shake": false, "keys": {"pause": ["enter"]}})");
    game.tap("Down");
    game.tap("Return");  // On the music's volume.
    EXPECT_EQ(game.quit().err, "");
    EXPECT_EQ(readFile(box / "config/duskhorn/settings.json"),
              R"({"music": 10, "shake": false, "keys": {"pause": ["enter"]}})");
}

TEST_F(RealWindow, WithNoSoundCardItSaysSoOnceAndPlaysOn) {
    setenv("ALSOFT_DRIVERS", "none-such", 1);
    LiveGame game(box, {"play", firstLevel(), "--scale", "1"});
    unsetenv("ALSOFT_DRIVERS");
    game.tap("space");
    const Outcome outcome = game.quit();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "duskhorn: warning: there is no sound card, so the game is silent\n");
}

TEST_F(RealWindow, TheTitleContinuesFromTheLastCheckpointAtAScaleThatSuitsTheDesktop) {
    std::filesystem::create_directories(box / "data/duskhorn");
    box.write("data/duskhorn/progress.json",
              R"({"level": "levels/citadel.json", "checkpoint": "causeway", "ticks": 9000})");
    LiveGame game(box, {});
    ASSERT_TRUE(shows([](const Picture& seen) { return seen.size == Size{1280, 720}; }));
    game.tap("Return");
    const auto goesBackToTheCourt = [&] {
        game.tap("Up");
        return readFile(box / "data/duskhorn/progress.json").contains("court.json");
    };
    EXPECT_TRUE(eventually(goesBackToTheCourt));
    EXPECT_EQ(game.quit().err, "");
}

}  // namespace
}  // namespace duskhorn
