// Sounds as people export them, and what `check` says of those that would not play.
#include "audio/sound_file.hpp"

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "support/process.hpp"

namespace duskhorn {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::size_t frames = 44'100;

class Sounds : public testing::Test {
protected:
    /// A second of a tone at half of full scale, in the first channel.
    std::string write(int format, int channels = 1) const {
        SF_INFO info{0, frames, channels, format, 0, 0};
        SNDFILE* const file = sf_open((box / "sound").c_str(), SFM_WRITE, &info);
        std::vector<float> levels(frames * toIndex(channels));
        for (std::size_t i = 0; i < frames; ++i)
            levels[i * toIndex(channels)] = std::sin(static_cast<float>(i) / 16) / 2;
        sf_writef_float(file, levels.data(), frames);
        sf_close(file);
        return readFile(box / "sound");
    }

    std::vector<std::int16_t> samples(const std::filesystem::path& path) const {
        SoundFile file(box.folder() / path);
        std::vector<std::int16_t> all;
        while (file.readMore(all));
        return all;
    }

    std::string check(std::string_view bytes) const {
        box.write("sound", bytes);
        box.write("level.json", R"({"clear": "#000", "action": {"music": "sound"}})");
        return runDuskhorn(box, {"check", "level.json"}).err;
    }

    Sandbox box;
};

TEST_F(Sounds, EachUsualKindIsReadAtItsOwnLoudness) {
    for (const int format :
         {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, SF_FORMAT_WAV | SF_FORMAT_PCM_24, SF_FORMAT_WAV | SF_FORMAT_FLOAT,
          SF_FORMAT_FLAC | SF_FORMAT_PCM_16, SF_FORMAT_OGG | SF_FORMAT_VORBIS}) {
        EXPECT_EQ(check(write(format, 2)), "") << format;
        EXPECT_EQ(samples("sound").size(), 2 * frames) << format;
        EXPECT_NEAR(std::ranges::max(samples("sound")), 16'384, 1'200) << format;
    }
}

TEST_F(Sounds, AnMp3IsReadWhereTheLibraryCan) {
    constexpr int mp3 = 0x230082;  // Before 1.1, the header has no name for it.
    const SF_INFO info{0, frames, 1, mp3, 0, 0};
    if (sf_format_check(&info) == 0) GTEST_SKIP();
    EXPECT_EQ(check(write(mp3)), "");
    EXPECT_NEAR(std::ranges::max(samples("sound")), 16'384, 1'200);
}

TEST_F(Sounds, ThreeChannelsAreMixedIntoOne) {
    EXPECT_EQ(check(write(SF_FORMAT_WAV | SF_FORMAT_PCM_16, 3)), "");
    EXPECT_EQ(SoundFile(box / "sound").channels(), 1);
    EXPECT_EQ(samples("sound").size(), frames);
    EXPECT_NEAR(std::ranges::max(samples("sound")), 16'384 / std::sqrt(3), 10);
}

TEST_F(Sounds, MusicLoopsFromItsFirstSample) {
    SoundFile file(assetFolder() / "sounds/victory.ogg");
    std::vector<std::int16_t> twice;
    while (file.readMore(twice));
    file.seek(0);
    while (file.readMore(twice));
    const auto middle = twice.begin() + std::ssize(twice) / 2;
    EXPECT_TRUE(std::equal(twice.begin(), middle, middle, twice.end()));
    EXPECT_FALSE(file.isCutShort());
}

TEST_F(Sounds, AStumpIsAnErrorAndOneThatStopsEarlyAWarning) {
    const std::string ogg = readFile(assetFolder() / "sounds/victory.ogg");
    EXPECT_THAT(check(ogg.substr(0, 200)),
                AllOf(HasSubstr("level.json:1:39: error"), HasSubstr("cut short")));
    for (const std::string& whole :
         {ogg, write(SF_FORMAT_WAV | SF_FORMAT_PCM_16), write(SF_FORMAT_FLAC | SF_FORMAT_PCM_16)})
        EXPECT_THAT(check(whole.substr(0, whole.size() / 2)),
                    AllOf(HasSubstr("warning"), HasSubstr("cut short")));
    EXPECT_EQ(check(ogg + "TAG" + std::string(125, ' ')), "");
    EXPECT_THAT(check("MThd and so on"), HasSubstr("it is a MIDI score"));
}

TEST_F(Sounds, ThoseOfClipsAndWavesAreCheckedToo) {
    box.write("bad.ogg", "OggS");
    box.write(
        "loud.json",
        R"({"image": "block.png", "cell": [10, 20], "clips": {"idle": {"frames": [0], "sound": "bad.ogg"}}})");
    box.write(
        "level.json",
        R"({"action": {"hero": "loud.json", "waves": [{"area": [0, 0, 9, 9], "enemies": [], "music": "bad.ogg"}]}})");
    EXPECT_THAT(runDuskhorn(box, {"check", "level.json"}).err,
                AllOf(HasSubstr("loud.json:1:"), HasSubstr("level.json:1:")));
}

}  // namespace
}  // namespace duskhorn
