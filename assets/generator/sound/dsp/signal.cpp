#include "sound/dsp/signal.hpp"

namespace art::sound {

void add(Signal& signal, const Signal& sound, double gain, double start) {
    const std::size_t first = samplesIn(start);
    signal.resize(std::max(signal.size(), first + sound.size()));
    for (std::size_t i = 0; i < sound.size(); ++i) signal[first + i] += sound[i] * gain;
}

Signal layered(const std::vector<Layer>& layers) {
    Signal sum;
    for (const Layer& layer : layers) add(sum, layer.sound, layer.gain, layer.start);
    return sum;
}

void amplify(Channels& channels, double gain) {
    for (Signal& signal : channels)
        for (double& sample : signal) sample *= gain;
}

double peakOf(const Signal& signal) {
    double peak = 0;
    for (const double sample : signal) peak = std::max(peak, std::abs(sample));
    return peak;
}

Signal faded(Signal signal, double in, double out) {
    for (std::size_t i = 0; i < std::min(samplesIn(in), signal.size()); ++i)
        signal[i] *= smoothstep(0, in, static_cast<double>(i) * tick);
    for (std::size_t i = 0; i < std::min(samplesIn(out), signal.size()); ++i)
        signal[signal.size() - 1 - i] *= smoothstep(0, out, static_cast<double>(i) * tick);
    return signal;
}

Signal damped(Signal signal, double from, double over) {
    signal.resize(samplesIn(from + over));
    return faded(std::move(signal), 0, over);
}

Signal overdriven(Signal signal, double drive) {
    const double gain = drive / peakOf(signal);
    for (double& sample : signal) sample = std::tanh(sample * gain) / std::tanh(drive);
    return signal;
}

Signal folded(const Signal& signal, double seconds) {
    Signal loop(samplesIn(seconds));
    for (std::size_t i = 0; i < signal.size(); ++i) loop[i % loop.size()] += signal[i];
    return loop;
}

}  // namespace art::sound
