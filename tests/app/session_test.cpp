// The loop and its modes, with no window, no sound card, and a clock that the test advances.
#include "app/session.hpp"

#include <deque>

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "support/fake_sound_device.hpp"
#include "support/sandbox.hpp"
#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

using namespace std::chrono_literals;

struct FakeFrontend final : Frontend {
    std::optional<InputEvent> pollEvent() override {
        if (events.empty()) return std::nullopt;
        const InputEvent event = events.front();
        events.pop_front();
        return event;
    }
    bool hasFocus() const override { return isFocused; }
    std::optional<Vec2> worldPointAt(Vec2 pixel) const override { return pixel; }
    void setPixels(Pixels /*pixels*/) override {}
    bool setFullscreen(bool fullscreen) override {
        return std::exchange(isFullscreen, fullscreen) != fullscreen;
    }
    void showPointer(bool /*shown*/) override {}
    void upload(const LoadedLevel& level) override {
        if (level.name == "Too large") throw Failure("the card refuses it");
        uploads.push_back(level.name);
    }
    void draw(const FrameContents& contents) override { frame = contents; }
    void saveScreenshot(const FrameContents& /*contents*/) override { ++screenshots; }

    std::deque<InputEvent> events;
    bool isFocused = true;
    bool isFullscreen = false;
    std::vector<std::string> uploads;
    FrameContents frame{};  ///< The last one.
    int screenshots = 0;
};

/// The hero starts in the yard, at a door to the hall.
class Sessions : public testing::Test {
protected:
    static constexpr unsigned checkpointRate = 8'001;
    static constexpr unsigned yardMusicRate = 8'002;

    Sessions() {
        std::filesystem::create_directory_symlink(assetFolder() / "creatures", box / "creatures");
        writeSound(box / "checkpoint.ogg", checkpointRate);
        writeSound(box / "yard.wav", yardMusicRate);
        writeYard("Yard");
        writeHall("Hall");
        options.level = box / "yard.json";
    }

    void writeYard(const std::string& name, const std::string& moreAction = "") const {
        box.write("yard.json", R"({"name": ")" + name +
                                   R"(", "size": [4000, 360], "clear": "#000", "action": {)" + moreAction +
                                   R"(
            "start": [100, 300], "music": "yard.wav",
            "doors": [{"name": "gate", "position": [100, 300], "to": "hall.json", "at": "in"}]}})");
    }
    void writeHall(const std::string& name) const {
        box.write("hall.json",
                  R"({"name": ")" + name + R"(", "size": [4000, 360], "clear": "#000", "action": {
            "doors": [{"name": "in", "position": [900, 300], "to": "yard.json", "at": "gate"}]}})");
    }

    void begin(std::optional<Replay> replay = std::nullopt) {
        ASSERT_TRUE(level.open(options.level));
        session.emplace(Session::Services{&level, &saves, &settings, &frontend, &mixer}, options,
                        std::move(replay));
        session->runFrame(now);
    }
    void beginAtTitle() {
        options.title = true;
        options.level = firstLevel();
        begin();
    }
    void continueInYard() {
        saves.save({box / "yard.json"});
        beginAtTitle();
        tap(Key::Enter);
    }

    void wait(std::chrono::milliseconds time, std::chrono::milliseconds frame = 50ms) {
        for (; time > 0ms && session->isRunning(); time -= frame) session->runFrame(now += frame);
    }
    /// These two run a frame in which no time passes.
    void send(const InputEvent& event) {
        frontend.events.push_back(event);
        session->runFrame(now);
    }
    void hold(Key key) { send({InputEvent::Kind::KeyPressed, key}); }
    void tap(Key key) {
        hold(key);
        send({InputEvent::Kind::KeyReleased, key});
    }

    void goThroughDoor() {
        wait(50ms);
        sounds.played.clear();  // The door that the hero stands at is a checkpoint too.
        tap(Key::Up);
        wait(1s);
    }

    const FrameContents& frame() const { return frontend.frame; }
    const Campaign& campaign() const { return frame().game->campaign(); }
    double heroX() const { return campaign().world().hero.ground.x; }
    std::string heading() const { return frame().menu.value().heading; }
    bool showsTitle() const { return frame().menu && heading().empty() && !session->isPaused(); }
    bool showsDemo() const {
        return frame().game->mode().traits().banner.starts_with("Demo") && !frame().menu;
    }
    std::ptrdiff_t checkpointSounds() const {
        return std::ranges::count(sounds.played, checkpointRate, &SoundLog::Played::sampleRate);
    }

    Sandbox box;
    PlayOptions options;
    LiveLevel level{{}};
    Saves saves{box / "settings.json", box / "progress.json"};
    SettingsStore settings{saves, options};
    FakeFrontend frontend;
    SoundLog sounds;
    Mixer mixer{std::make_unique<FakeSoundDevice>(sounds), box.folder(), [](const std::string&) {}};
    std::optional<Session> session;
    Session::Clock::time_point now;
};

TEST_F(Sessions, TheTitleScrollsBehindItsMenuWithNoActorsAndStartsANewGame) {
    beginAtTitle();
    const double start = frame().state.camera.x;
    wait(5s);
    EXPECT_TRUE(showsTitle());
    EXPECT_GT(frame().state.camera.x, start + 100);
    EXPECT_FALSE(frame().showsHud);
    EXPECT_TRUE(frame().state.others.empty());
    EXPECT_EQ(frame().state.hero.shade.a, 0);
    EXPECT_TRUE(sounds.music);

    tap(Key::Space);
    EXPECT_FALSE(frame().menu);
    EXPECT_TRUE(frame().showsHud);
    EXPECT_EQ(campaign().progress().ticks, 0);
    wait(200ms);
    EXPECT_TRUE(campaign().world().hero.grounded) << "the press that chose the item made the hero jump";
}

TEST_F(Sessions, TheDemoStartsAfterFifteenIdleSecondsAndAKeyEndsIt) {
    beginAtTitle();
    wait(10s);
    tap(Key::K);
    wait(15s);
    ASSERT_TRUE(showsTitle());
    wait(50ms);
    ASSERT_TRUE(showsDemo());
    const double start = heroX();
    wait(1s);
    EXPECT_GT(heroX(), start + 100);

    tap(Key::F12);
    EXPECT_EQ(frontend.screenshots, 1);
    EXPECT_TRUE(showsDemo());
    tap(Key::Other);
    EXPECT_TRUE(showsTitle());
}

TEST_F(Sessions, TheDemoReturnsToTheTitleAndSavesNothing) {
    beginAtTitle();
    wait(16s);
    ASSERT_TRUE(showsDemo());
    for (int second = 0; second < 600 && showsDemo(); ++second) wait(1s, 200ms);
    EXPECT_TRUE(showsTitle());
    EXPECT_EQ(saves.loadProgress(), std::nullopt);
}

TEST_F(Sessions, NoDemoInterruptsTheSettingsPage) {
    beginAtTitle();
    tap(Key::Down);
    tap(Key::Enter);
    wait(20s);
    EXPECT_EQ(heading(), "Settings");
}

TEST_F(Sessions, WatchingIgnoresThePlayerAndEndsWithTheReplay) {
    begin(Replay{options.level, {{60, goRight}}});
    hold(Key::Left);
    wait(950ms);
    EXPECT_GT(heroX(), 250);
    EXPECT_TRUE(session->isRunning());
    wait(50ms);
    EXPECT_FALSE(session->isRunning());
}

TEST_F(Sessions, ATourMovesTheCameraWhileNothingMovesTheHero) {
    writeYard("Yard", R"("hazards": [{"actor": "creatures/spikes.json", "position": [100, 300]}],)");
    options.tour = TourPath::Wrap;
    begin();
    hold(Key::Right);
    wait(10s);
    EXPECT_GT(frame().state.camera.x, 2'000);
    EXPECT_EQ(heroX(), 100);
    EXPECT_EQ(campaign().world().hero.health, 12);
    EXPECT_FALSE(frame().showsHud);
}

TEST_F(Sessions, PlayFollowsTheKeysAndPlaysTheLevelsMusic) {
    begin();
    hold(Key::Right);
    wait(1s);
    EXPECT_EQ(campaign().progress().ticks, 60);
    EXPECT_GT(heroX(), 250);
    EXPECT_EQ(sounds.music, yardMusicRate);
    send({InputEvent::Kind::Closed});
    EXPECT_FALSE(session->isRunning());
}

TEST_F(Sessions, PausingStopsTheTicks) {
    begin();
    tap(Key::Escape);
    wait(1s);
    EXPECT_EQ(heading(), "Paused");
    EXPECT_FALSE(frame().showsHud);
    EXPECT_EQ(campaign().progress().ticks, 0);
    tap(Key::Enter);
    wait(1s);
    EXPECT_EQ(campaign().progress().ticks, 60);
}

TEST_F(Sessions, LosingTheFocusPausesAndAReloadThenHidesTheMenu) {
    begin();
    send({InputEvent::Kind::FocusLost});
    EXPECT_FALSE(session->isPaused()) << "the window has the focus again already";
    frontend.isFocused = false;
    send({InputEvent::Kind::FocusLost});
    EXPECT_TRUE(session->isPaused());
    EXPECT_FALSE(frame().isMenuHidden);

    writeYard("Edited yard");
    wait(100ms);
    EXPECT_TRUE(frame().isMenuHidden);
    send({InputEvent::Kind::FocusGained});
    EXPECT_FALSE(frame().isMenuHidden);
}

TEST_F(Sessions, AKeyReboundInThePauseMenuWorksAtOnceAndIsSaved) {
    begin();
    for (const Key key :
         {Key::Escape, Key::Up, Key::Up, Key::Enter, Key::Down, Key::Enter, Key::L, Key::Escape, Key::Escape})
        tap(key);
    hold(Key::L);
    wait(1s);
    EXPECT_GT(heroX(), 250);
    EXPECT_EQ(saves.loadSettings().bindings.buttonFor(Key::L), Button::Right);
}

TEST_F(Sessions, F11ReplacesTheWindowAndReleasesHeldKeys) {
    begin();
    hold(Key::Right);
    tap(Key::F11);
    wait(1s);
    EXPECT_TRUE(frontend.isFullscreen);
    EXPECT_EQ(heroX(), 100);
}

TEST_F(Sessions, ArrivingThroughADoorSoundsAndSavesACheckpoint) {
    continueInYard();
    goThroughDoor();
    EXPECT_EQ(heroX(), 900);
    EXPECT_THAT(frontend.uploads, testing::ElementsAre("Yard", "Hall"));
    EXPECT_EQ(checkpointSounds(), 1);
    EXPECT_EQ(saves.loadProgress().value().level.filename(), "hall.json");
}

TEST_F(Sessions, AGameThatDidNotBeginAtTheTitleSavesNoProgress) {
    begin();
    goThroughDoor();
    ASSERT_EQ(checkpointSounds(), 1);
    EXPECT_EQ(saves.loadProgress(), std::nullopt);
}

TEST_F(Sessions, TicksStopWhenALevelIsWantedAndNoneIsLost) {
    ASSERT_TRUE(level.open(options.level));
    Game game(makePlayMode(nullptr, nullptr), {options.level}, level.shared(), nullptr);
    int ticks = 0;
    const auto player = [&] { return ++ticks == 1 ? pressUp : Input{}; };
    for (int i = 0; i < 3; ++i) game.advance(200ms, player);
    EXPECT_EQ(ticks, 31);  // One opens the door and 30 fade out, of the 36 that are due.
    ASSERT_TRUE(level.open(game.campaign().wantedLevel().value()));
    game.enterLevel(level.shared());
    game.advance(0ms, player);
    EXPECT_EQ(ticks, 36);
}

TEST_F(Sessions, ARecordingThroughADoorReplaysToTheSameStateAtAnotherFrameRate) {
    options.record = box / "run.json";
    begin();
    tap(Key::Up);
    wait(200ms, 200ms);
    hold(Key::Right);
    wait(1s, 200ms);
    session->finish();
    const World played = campaign().world();
    ASSERT_GT(heroX(), 950);

    Diagnostics diagnostics;
    const auto replay = loadReplay(box / "run.json", diagnostics);
    ASSERT_TRUE(replay);
    begin(replay);
    wait(2s, 10ms);
    EXPECT_FALSE(session->isRunning());
    EXPECT_EQ(campaign().world().hero, played.hero);
    EXPECT_EQ(campaign().world().tick, played.tick);
}

TEST_F(Sessions, ALevelThatTheCardRefusesLeavesTheLastOnePlayingWithTheError) {
    const auto expectYardWithError = [&] {
        EXPECT_EQ(level.loaded().name, "Yard");
        EXPECT_EQ(&campaign().playfield(), &level.loaded().playfield);
        EXPECT_THAT(*frame().errors,
                    testing::ElementsAre(testing::Field(&Diagnostic::message, "the card refuses it")));
    };
    begin();
    writeYard("Too large");
    wait(100ms);
    expectYardWithError();

    writeYard("Yard");
    wait(100ms);
    ASSERT_TRUE(frame().errors->empty());
    writeHall("Too large");
    tap(Key::Up);
    wait(2s);
    expectYardWithError();
    EXPECT_EQ(campaign().darkness(), 0);
}

TEST_F(Sessions, WinningShowsTheEndingInSilenceAndThenTheTitle) {
    writeYard("Yard",
              R"("enemies": [{"actor": "creatures/hound.json", "position": [150, 300], "final": true}],)");
    begin();
    hold(Key::Down);
    tap(Key::X);
    for (int i = 0; i < 200 && !frame().menu; ++i) wait(50ms);
    ASSERT_EQ(heading(), "The dusk is yours");
    EXPECT_THAT(frame().menu->notes, testing::Contains("Deaths: 0"));
    tap(Key::X);
    wait(20s);
    ASSERT_EQ(heading(), "The dusk is yours");
    EXPECT_EQ(sounds.music, std::nullopt);

    tap(Key::X);
    wait(1s);
    EXPECT_TRUE(showsTitle());
    EXPECT_TRUE(sounds.music);
}

}  // namespace

}  // namespace duskhorn
