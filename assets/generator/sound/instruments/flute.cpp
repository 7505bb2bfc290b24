// The pan flute: a stopped pipe's odd harmonics, breath that rings at the same pitches, and a chiff.
#include "sound/dsp/oscillator.hpp"
#include "sound/instruments/instruments.hpp"

namespace art::sound {
namespace {

constexpr double attack = 0.045;
constexpr double release = 0.13;

/// The lips find the pitch from this many cents below, and a phrase's last note sags as the breath fails.
constexpr double scoop = 40;
constexpr double sag = 22;

/// Vibrato grows between these times in seconds, so short notes have none.
constexpr double vibratoStart = 0.25;
constexpr double vibratoFull = 0.85;
constexpr double vibratoCents = 15;

/// Harmonics 1, 2, 3, 5 and 7 from one sine, by the multiple-angle formulas.
double pipe(double sine, double brightness) {
    const double square = sine * sine;
    const double second = 1 - 2 * square;
    const double third = sine * (3 - 4 * square);
    const double fifth = 2 * second * third - sine;
    const double seventh = 2 * second * fifth - third;
    return sine + 0.06 * second + brightness * (0.28 * third + brightness * (0.09 * fifth + 0.03 * seventh));
}

/// A long note leans in after its attack, and tapers towards its end.
double swell(const Note& note, double time) {
    const double along = saturate(time / note.seconds);
    const double lean = 0.9 * smoothstep(0.3, 1.5, note.seconds) * along * (1 - along);
    return (0.85 + lean) * (1 - (note.endsPhrase ? 0.5 : 0.12) * smoothstep(0.55, 1, along));
}

}  // namespace

Signal panFlute(const Note& note) {
    Random random(note.seed);
    const double hertz = hertzOf(note.pitch);
    const double vibratoHertz = random(4.7, 5.3);
    const double tonguing = random(0.75, 1.15) * note.strength;
    Oscillator tone;
    Oscillator diaphragm;
    Drift wander(5, random.seed());
    Drift flutter(45, random.seed());
    Hiss first(hertz, 14, random.seed());
    Hiss third(hertz * 3, 20, random.seed());
    Hiss fifth(hertz * 5, 22, random.seed());
    Hiss air(1800 + hertz, 0.8, random.seed());
    Filter soften(7500);
    Decay chiff(0.2);
    Decay settle(0.22);

    return record(note.seconds + release, [&](double time) {
        const double depth = smoothstep(vibratoStart, vibratoFull, time);
        const double vibrato = diaphragm.sine(vibratoHertz + 0.4 * depth) * depth;
        const double failing =
            note.endsPhrase ? smoothstep(note.seconds - 0.12, note.seconds + release, time) : 0;
        const double cents = vibratoCents * vibrato + 3 * wander() - scoop * settle() - sag * failing;
        const double pressure = swell(note, time) * (1 + 0.14 * vibrato + 0.035 * flutter());
        const double puff = chiff() * tonguing;

        const double sine = tone.sine(hertz * bend(cents));
        const double voiced = pipe(sine, pressure * mix(0.5, 1, note.strength)) * smoothstep(0, attack, time);
        // The jet crosses the pipe's edge once a cycle, so the breath pulses with the tone and belongs to it.
        const double breath = first() * (0.05 + 0.15 * puff) + third() * (0.035 + 0.42 * puff) +
                              fifth() * (0.02 + 0.2 * puff) + air() * (0.05 + 0.33 * puff) * (1 + 0.6 * sine);
        return (voiced + soften(breath).low) * pressure * note.strength *
               envelope(time, 0.006, note.seconds - 0.02, release);
    });
}

}  // namespace art::sound
