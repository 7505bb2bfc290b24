// Sound as a list of samples, where 1 is full scale, and the ways of putting such lists together.
#pragma once

#include <cstddef>
#include <vector>

#include "kit/geometry.hpp"

namespace art::sound {

constexpr int sampleRate = 44100;
constexpr double tick = 1.0 / sampleRate;

using Signal = std::vector<double>;

/// One signal for mono; left and right for stereo. All are of one length.
using Channels = std::vector<Signal>;

inline std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(roundInt(seconds * sampleRate));
}
inline double secondsOf(const Signal& signal) { return static_cast<double>(signal.size()) * tick; }
inline double gainOf(double decibels) { return std::pow(10, decibels / 20); }
inline double decibelsOf(double gain) { return 20 * std::log10(gain); }

/// Equal temperament on MIDI's numbers: 69 is A4, at 440 Hz.
inline double hertzOf(int pitch) { return 440 * std::exp2((pitch - 69) / 12.0); }

/// The factor that bends a pitch by a few cents. Linear, so that it is cheap enough for every sample.
constexpr double bend(double cents) { return 1 + cents * std::numbers::ln2 / 1200; }

/// Asks `sampleAt` for each sample in turn, with its time in seconds.
template <class Function>
Signal record(double seconds, Function sampleAt) {
    Signal signal(samplesIn(seconds));
    for (std::size_t i = 0; i < signal.size(); ++i) signal[i] = sampleAt(static_cast<double>(i) * tick);
    return signal;
}

/// Mixes `sound` in from `start` seconds on. `signal` grows if it must.
void add(Signal& signal, const Signal& sound, double gain = 1, double start = 0);

struct Layer {
    Signal sound;
    double gain = 1;
    double start = 0;
};

Signal layered(const std::vector<Layer>& layers);

void amplify(Channels& channels, double gain);
double peakOf(const Signal& signal);

/// Eased up from zero and down to zero, over so many seconds at each end.
Signal faded(Signal signal, double in, double out);

/// Cut short as by a hand: silent `over` seconds after `from`.
Signal damped(Signal signal, double from, double over);

/// Scaled to a peak of 1 and softly clipped, which adds overtones. `drive` is mild at 1 and harsh at 5.
Signal overdriven(Signal signal, double drive);

/// Everything after `seconds` is moved round and mixed into the start, so that the signal loops.
Signal folded(const Signal& signal, double seconds);

}  // namespace art::sound
