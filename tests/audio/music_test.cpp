// The shipped music, measured.
#include <cmath>

#include <SFML/Audio/InputSoundFile.hpp>
#include <gtest/gtest.h>

#include "app/data.hpp"

namespace duskhorn {
namespace {

TEST(Music, EachPieceIsLongEnoughLevelUnclippedAndLoopsWithoutAClick) {
    for (const char* const name : {"title.ogg", "plains.ogg", "caverns.ogg", "boss.ogg"}) {
        SCOPED_TRACE(name);
        sf::InputSoundFile file;
        ASSERT_TRUE(file.openFromFile(assetFolder() / "music" / name));
        EXPECT_NEAR(file.getDuration().asSeconds(), 90, 30);
        std::vector<std::int16_t> samples(file.getSampleCount());
        ASSERT_EQ(file.read(samples.data(), samples.size()), samples.size());

        double power = 0;
        int peak = 0;
        for (const int sample : samples) {
            power += 1.0 * sample * sample / static_cast<double>(samples.size());
            peak = std::max(peak, std::abs(sample));
        }
        EXPECT_LT(peak, 29'200);  // −1 dB.
        EXPECT_NEAR(10 * std::log10(power / (32'768.0 * 32'768)), -21, 3);

        const std::size_t channels = file.getChannelCount();
        int largestStep = 0;
        for (std::size_t i = channels; i < 4'000; ++i)
            largestStep = std::max(largestStep, std::abs(samples[i] - samples[i - channels]));
        for (std::size_t channel = 0; channel < channels; ++channel)
            EXPECT_LE(std::abs(samples[channel] - samples[samples.size() - channels + channel]), largestStep);
    }
}

}  // namespace
}  // namespace duskhorn
