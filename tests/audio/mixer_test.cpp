#include "audio/mixer.hpp"

#include <gmock/gmock.h>

#include "support/fake_sound_device.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

class Mixing : public testing::Test {
protected:
    static constexpr unsigned hitRate = 8'001;
    static constexpr unsigned keyRate = 8'002;
    static constexpr unsigned calmRate = 8'003;
    static constexpr unsigned battleRate = 8'004;

    Mixing() {
        writeSound(box / "hit.ogg", hitRate);
        writeSound(box / "key.ogg", keyRate);
        writeSound(calm, calmRate);
        writeSound(battle, battleRate);
    }

    SoundLog::Played play(Event::Kind kind, double offset = 0) {
        const std::size_t next = log.played.size();
        mixer.play({kind}, offset);
        return log.played.at(next);
    }

    Sandbox box;
    std::filesystem::path calm = box / "calm.wav";
    std::filesystem::path battle = box / "battle.wav";
    SoundLog log;
    std::vector<std::string> warnings;
    Mixer mixer{std::make_unique<FakeSoundDevice>(log), box.folder(),
                [this](const std::string& warning) { warnings.push_back(warning); }};
};

TEST_F(Mixing, AnEventPlaysItsOwnSoundWhichIsLoadedOnce) {
    EXPECT_EQ(play(Event::Kind::Hit).sampleRate, hitRate);
    EXPECT_EQ(play(Event::Kind::Key).sampleRate, keyRate);
    EXPECT_EQ(play(Event::Kind::Hit).sampleRate, hitRate);
    EXPECT_EQ(log.loads, 2);
}

TEST_F(Mixing, ASoundComesFromItsSideAndIsSilentBeyondOneScreen) {
    EXPECT_EQ(play(Event::Kind::Hit, -0.25).settings.pan, -0.25);
    EXPECT_EQ(play(Event::Kind::Hit, 1).settings.pan, 1);
    for (const double offset : {-1.01, 1.01}) mixer.play({Event::Kind::Hit}, offset);
    EXPECT_EQ(log.played.size(), 2);
}

TEST_F(Mixing, HitsVaryInPitchAndTunesDoNot) {
    std::set<double> pitches;
    for (int i = 0; i < 5; ++i) pitches.insert(play(Event::Kind::Hit).settings.pitch);
    EXPECT_THAT(pitches, testing::AllOf(testing::SizeIs(5), testing::Each(testing::DoubleNear(1, 0.051))));
    for (int i = 0; i < 5; ++i) EXPECT_EQ(play(Event::Kind::Key).settings.pitch, 1);
}

TEST_F(Mixing, EachVolumeIsTheSquareOfItsSetting) {
    mixer.setVolumes(0.5, 0.2);
    EXPECT_DOUBLE_EQ(play(Event::Kind::Hit).settings.volume, 0.65 * 0.04);
    for (int frame = 0; frame < 2; ++frame) mixer.updateMusic(calm, 1);
    EXPECT_DOUBLE_EQ(log.musicVolume, 0.65 * 0.25);
}

TEST_F(Mixing, ASoundTakesAFreeVoiceOrElseInterruptsEachInTurn) {
    for (std::size_t i = 0; i < SoundDevice::voiceCount + 2; ++i)
        EXPECT_EQ(play(Event::Kind::Hit).voice, i % SoundDevice::voiceCount);
    log.isBusy[9] = false;
    EXPECT_EQ(play(Event::Kind::Hit).voice, 9);
}

TEST_F(Mixing, OnePieceFadesOutBeforeTheNextFadesIn) {
    for (int frame = 0; frame < 2; ++frame) mixer.updateMusic(calm, 1);
    mixer.updateMusic(battle, 0.2);  // Half of a fade.
    EXPECT_EQ(log.music, calmRate);
    EXPECT_DOUBLE_EQ(log.musicVolume, 0.65 / 2);
    mixer.updateMusic(battle, 0.2);
    EXPECT_EQ(log.music, battleRate);
    mixer.updateMusic(battle, 0.1);
    EXPECT_DOUBLE_EQ(log.musicVolume, 0.65 / 4);
    mixer.updateMusic({}, 1);
    EXPECT_EQ(log.music, std::nullopt);
}

TEST_F(Mixing, ABadFileIsReportedOnce) {
    box.write("hit.ogg", "not a sound");
    for (int frame = 0; frame < 3; ++frame) {
        mixer.play({Event::Kind::Hit}, 0);
        mixer.updateMusic(box / "missing.ogg", 1);
    }
    EXPECT_THAT(warnings, testing::ElementsAre(testing::StartsWith("cannot play the sound"),
                                               testing::StartsWith("cannot play the music")));
    EXPECT_TRUE(log.played.empty());
}

TEST_F(Mixing, AfterAReloadOnlyChangedFilesAreReadAgain) {
    play(Event::Kind::Hit);
    play(Event::Kind::Key);
    mixer.updateMusic(calm, 1);
    writeSound(box / "hit.ogg", 9'000);
    writeSound(calm, 9'001);
    mixer.forgetChangedFiles();
    EXPECT_EQ(play(Event::Kind::Hit).sampleRate, 9'000);
    play(Event::Kind::Key);
    EXPECT_EQ(log.loads, 3);
    mixer.updateMusic(calm, 1);
    EXPECT_EQ(log.music, 9'001);
}

}  // namespace

}  // namespace duskhorn
