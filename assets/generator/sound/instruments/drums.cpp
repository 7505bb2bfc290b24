// Unpitched percussion. Each stroke differs a little, and a harder one is brighter.
#include "kit/random.hpp"
#include "sound/dsp/filter.hpp"
#include "sound/dsp/gestures.hpp"
#include "sound/instruments/instruments.hpp"

namespace art::sound {
namespace {

/// A round skin: the fundamental drops as the blow's stretch relaxes, under a membrane's overtones.
Signal skin(const Note& note, double hertz, double seconds, double slapHertz) {
    Random random(note.seed);
    const double hit = note.strength;
    const double pitch = hertz * random(0.985, 1.015);
    const Signal overtones = ring(pitch, {{1.59, random(0.4, 0.6), seconds * 0.55},
                                          {2.14, random(0.3, 0.5), seconds * 0.45},
                                          {2.65, random(0.2, 0.4), seconds * 0.35},
                                          {3.5, random(0.15, 0.3), seconds * 0.3},
                                          {4.6, random(0.1, 0.2), seconds * 0.2}});
    const Signal stroke =
        layered({{thump(pitch * (1.2 + 0.7 * hit), pitch, seconds)},
                 {overtones, 0.4 + 0.5 * hit},
                 {lowPassed(burst(slapHertz, 0.8, 0.09, note.seed), slapHertz * 4), 0.4 * hit}});
    return layered({{overdriven(stroke, 1 + 1.4 * hit), hit}});
}

}  // namespace

Signal warDrum(const Note& note) { return skin(note, 58, 0.85, 520); }

Signal frameDrum(const Note& note) { return skin(note, 112, 0.42, 1000); }

/// Fingers on the rim of a small drum.
Signal slap(const Note& note) { return skin(note, 290, 0.16, 2400); }

Signal shaker(const Note& note) {
    const double hit = note.strength;
    return highPassed(rush(0.085, {5200, 6800}, 1.6, {0, hit, 0.35 * hit, 0.1 * hit, 0}, note.seed), 3000);
}

/// A tam-tam: many unrelated modes, of which the high ones bloom after the blow.
Signal gong(const Note& note) {
    constexpr int modeCount = 70;
    Random random(5);
    Signal sound;
    for (int i = 0; i < modeCount; ++i) {
        const double height = (i + random()) / modeCount;
        const Signal mode = ring(75 + 3600 * height * height, {{1, random(0.4, 1), mix(4.8, 2.8, height)}});
        add(sound, faded(mode, 0.005 + 0.4 * height, 0), note.strength * mix(0.16, 0.07, height));
    }
    return sound;
}

}  // namespace art::sound
