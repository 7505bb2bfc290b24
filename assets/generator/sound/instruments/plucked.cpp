// Pitched instruments that are set ringing and die away.
#include "sound/dsp/gestures.hpp"
#include "sound/instruments/instruments.hpp"

namespace art::sound {
namespace {

/// A string plucked at `place` along it. High harmonics die first, and a soft pluck has fewer.
/// A hand stops it, starting at `held` seconds and taking `damping` more.
Signal pluck(const Note& note, double place, double seconds, int harmonics, double held, double damping) {
    std::vector<Mode> modes;
    for (int i = 1; i <= harmonics; ++i) {
        const double n = i;
        const double gain = wave(n * place / 2) / std::pow(n, 1.6 - 0.6 * note.strength);
        modes.push_back({n, gain * note.strength, seconds / (0.7 + 0.3 * n)});
    }
    return damped(ring(hertzOf(note.pitch), modes, held + damping), held, damping);
}

}  // namespace

Signal harp(const Note& note) {
    Signal sound = pluck(note, 0.22, 2.6, 16, note.seconds * 2, 0.5);
    add(sound, burst(2200, 1, 0.02, note.seed), 0.05 * note.strength);
    return sound;
}

/// Plucked near the bridge, so that its overtones carry the line on small speakers.
Signal bass(const Note& note) {
    return faded(pluck(note, 0.17, 2.2, 14, note.seconds * 0.85, 0.06), 0.004, 0);
}

/// A struck bar of stone or glass. The twin of its lowest mode makes it shimmer.
Signal chime(const Note& note) {
    const double hit = note.strength;
    return ring(hertzOf(note.pitch), {{1, hit, 3.2},
                                      {1.002, 0.3 * hit, 3.6},
                                      {2, 0.12 * hit, 1.6},
                                      {4.01, 0.2 * hit, 0.7},
                                      {6.8, 0.08 * hit, 0.2}});
}

/// A drop of water: its bubble rises in pitch, and lands on the note.
Signal drip(const Note& note) {
    const double hertz = hertzOf(note.pitch);
    return layered({{thump(hertz * 0.55, hertz, 0.16), note.strength},
                    {burst(hertz * 2, 2, 0.008, note.seed), 0.12 * note.strength}});
}

}  // namespace art::sound
