#include "sound/dsp/loudness.hpp"

#include "sound/dsp/filter.hpp"

namespace art::sound {
namespace {

using Powers = std::vector<double>;

double loudnessOf(double power) { return -0.691 + 10 * std::log10(power); }

/// The weighted mean square of every stretch of `seconds`, each starting a quarter after the last.
Powers blockPowers(const Channels& channels, double seconds) {
    const std::size_t hop = samplesIn(seconds / 4);
    Powers quarters(std::max<std::size_t>(4, channels.front().size() / hop + 1));
    for (const Signal& signal : channels) {
        Filter head(1682);
        Filter rumble(38.1, 0.5);
        for (std::size_t first = 0; first < signal.size(); first += hop) {
            const std::size_t end = std::min(first + hop, signal.size());
            double sum = 0;
            for (std::size_t i = first; i < end; ++i) {
                const Filter::Output split = head(signal[i]);
                const double weighted =
                    rumble(split.low + 1.259 * split.band + 1.585 * split.high).high * 1.005;
                sum += weighted * weighted;
            }
            quarters[first / hop] += sum;
        }
    }
    const double scale = 2 / static_cast<double>(channels.size() * hop * 4);
    Powers blocks;
    for (std::size_t i = 0; i + 3 < quarters.size(); ++i)
        blocks.push_back((quarters[i] + quarters[i + 1] + quarters[i + 2] + quarters[i + 3]) * scale);
    return blocks;
}

double meanAbove(const Powers& blocks, double gate) {
    double sum = 0;
    int count = 0;
    for (const double power : blocks) {
        if (loudnessOf(power) <= gate) continue;
        sum += power;
        ++count;
    }
    return loudnessOf(sum / std::max(count, 1));
}

}  // namespace

double integratedLoudness(const Channels& channels) {
    const Powers blocks = blockPowers(channels, 0.4);
    return meanAbove(blocks, meanAbove(blocks, -70) - 10);
}

double greatestLoudness(const Channels& channels) {
    return loudnessOf(std::ranges::max(blockPowers(channels, 0.2)));
}

}  // namespace art::sound
