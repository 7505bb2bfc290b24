// The hall is a feedback delay network: delay lines that feed one another through a Hadamard matrix.
#include "sound/dsp/reverb.hpp"

#include "sound/dsp/filter.hpp"

namespace art::sound {
namespace {

constexpr std::size_t lineCount = 16;
using Taps = std::array<double, lineCount>;

/// In samples. They are primes, so that their echoes seldom coincide.
constexpr std::array<std::size_t, lineCount> lineLengths{1153, 1327, 1523, 1741, 1949, 2179, 2393, 2647,
                                                         2897, 3163, 3433, 3719, 4021, 4337, 4673, 5011};
constexpr std::array<std::size_t, 4> diffuserLengths{149, 211, 383, 557};

/// Hertz below which the hall is not fed, since reverberant bass is mud.
constexpr double lowCut = 180;

class Delay {
public:
    explicit Delay(std::size_t samples) : m_ring(samples) {}

    double oldest() const { return m_ring[m_at]; }
    void push(double sample) {
        m_ring[m_at] = sample;
        if (++m_at == m_ring.size()) m_at = 0;
    }

private:
    Signal m_ring;
    std::size_t m_at = 0;
};

/// All-pass filters smear each attack, so that a drum does not come back as separate knocks.
Signal diffused(Signal signal) {
    for (const std::size_t samples : diffuserLengths) {
        Delay delay(samples);
        for (double& sample : signal) {
            const double fed = sample + 0.65 * delay.oldest();
            sample = delay.oldest() - 0.65 * fed;
            delay.push(fed);
        }
    }
    return signal;
}

/// Mixes every line into every other, and multiplies their level by 4.
void hadamard(Taps& taps) {
#pragma GCC unroll 4
    for (std::size_t span = 1; span < lineCount; span *= 2) {
#pragma GCC unroll 16
        for (std::size_t i = 0; i < lineCount; ++i) {
            if ((i & span) != 0) continue;
            const double other = taps[i + span];
            taps[i + span] = taps[i] - other;
            taps[i] += other;
        }
    }
}

}  // namespace

Channels reverberation(const Signal& sound, Hall hall) {
    Signal input = sound;
    input.resize(sound.size() + samplesIn(hall.seconds * 1.2));
    input = diffused(lowPassed(highPassed(std::move(input), lowCut), hall.brightness * 1.5));

    std::vector<Delay> lines;
    Taps kept{};
    for (std::size_t i = 0; i < lineCount; ++i) {
        lines.emplace_back(lineLengths[i]);
        kept[i] = gainOf(-60 * static_cast<double>(lineLengths[i]) * tick / hall.seconds) / 4;
    }
    const double absorption = 1 - std::exp(-tau * hall.brightness * 2 * tick);
    const double gain = 0.9 / std::sqrt(hall.seconds);  // A longer tail holds more energy.

    Channels wet(2, Signal(input.size()));
    Taps dulled{};
    for (std::size_t at = 0; at < input.size(); ++at) {
        Taps taps{};
        for (std::size_t i = 0; i < lineCount; ++i) {
            dulled[i] = mix(dulled[i], lines[i].oldest(), absorption);
            taps[i] = dulled[i] * kept[i];
        }
        hadamard(taps);
        wet[0][at] = taps[5] * gain;
        wet[1][at] = taps[10] * gain;
        for (std::size_t i = 0; i < lineCount; ++i)
            lines[i].push(taps[i] + (i % 3 == 0 ? -input[at] : input[at]));
    }
    return wet;
}

Channels echoes(const Signal& sound, double delay) {
    constexpr std::size_t repeats = 4;
    Channels wet(2, Signal(sound.size() + samplesIn(delay * repeats) + 1));
    Signal repeat = sound;
    for (std::size_t i = 0; i < repeats; ++i) {
        repeat = lowPassed(std::move(repeat), 3200);
        const auto bounces = static_cast<double>(i);
        add(wet[i % 2], repeat, std::pow(0.5, bounces), delay * (bounces + 1));
    }
    return wet;
}

}  // namespace art::sound
