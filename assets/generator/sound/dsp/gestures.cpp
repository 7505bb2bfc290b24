#include "sound/dsp/gestures.hpp"

#include "kit/curve.hpp"
#include "sound/dsp/oscillator.hpp"

namespace art::sound {
namespace {

/// Modes above this many hertz are left out, well before they could alias.
constexpr double highestMode = 15000;

/// A dying sine by recurrence, which costs two multiplications a sample.
Signal dyingSine(double hertz, double seconds, double longest) {
    const double decay = gainOf(-60 * tick / seconds);
    const double turn = 2 * decay * std::cos(tau * hertz * tick);
    double before = -wave(hertz * tick) / decay;
    double now = 0;
    Signal sine = record(std::min(seconds, longest), [&](double) {
        const double next = turn * now - decay * decay * before;
        before = now;
        now = next;
        return before;
    });
    return faded(std::move(sine), 0.001, seconds < longest ? seconds / 8 : 0);
}

}  // namespace

Signal ring(double hertz, const std::vector<Mode>& modes, double longest) {
    Signal sum;
    for (const Mode& mode : modes) {
        if (hertz * mode.ratio > highestMode) continue;
        add(sum, dyingSine(hertz * mode.ratio, mode.seconds, longest), mode.gain);
    }
    return sum;
}

Signal thump(double fromHertz, double toHertz, double seconds) {
    Oscillator skin;
    Decay slide(std::min(seconds * 0.7, 0.2));
    Decay level(seconds);
    const auto sample = [&](double) { return skin.sine(mix(toHertz, fromHertz, slide())) * level(); };
    return faded(record(seconds, sample), 0.001, seconds / 8);
}

Signal burst(double hertz, double q, double seconds, int seed) {
    Hiss hiss(hertz, q, seed);
    Decay level(seconds);
    return faded(record(seconds, [&](double) { return hiss() * level(); }), 0.001, seconds / 8);
}

Signal rush(double seconds, const Keys& hertz, double q, const Keys& level, int seed) {
    Hiss hiss(hertz.front(), q, seed);
    Filter skirt(hertz.front());  // One band alone leaves too much treble, which sounds like static.
    const auto sample = [&](double time) {
        const double centre = curveAt(hertz, time / seconds);
        hiss.tune(centre);
        skirt.tune(centre * 3);
        return skirt(hiss()).low * std::max(0.0, curveAt(level, time / seconds));
    };
    return faded(record(seconds, sample), 0.002, 0.01);
}

Signal scatter(const Scatter& pieces) {
    Random random(pieces.seed);
    Signal sum;
    for (int i = 0; i < pieces.count; ++i) {
        const double along = (i + random(0, 0.8)) / pieces.count;
        const double hertz = pieces.lowHertz * std::pow(pieces.highHertz / pieces.lowHertz, random());
        const double seconds = pieces.ringing * random(0.6, 1.3);
        const Signal piece = ring(hertz, {{1, 1, seconds},
                                          {random(1.4, 1.8), 0.6, seconds * 0.7},
                                          {random(2.2, 2.9), 0.35, seconds * 0.5}});
        add(sum, piece, random(0.4, 1) * curveAt(pieces.level, along), along * pieces.seconds);
    }
    return sum;
}

}  // namespace art::sound
