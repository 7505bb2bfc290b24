// Instruments that hold a note: all are sawtooth waves, told apart by what is filtered from them.
#include "sound/dsp/oscillator.hpp"
#include "sound/instruments/instruments.hpp"

namespace art::sound {
namespace {

/// Three players on one note, each wandering a few cents about a pitch of their own.
class Ensemble {
public:
    Ensemble(const Note& note, double spreadCents, double wanderHertz)
        : m_hertz(hertzOf(note.pitch)), m_spread(spreadCents) {
        Random random(note.seed);
        for (const double place : {-1.0, 0.0, 1.0})
            m_players.push_back({Oscillator(random()), Drift(wanderHertz, random.seed()), place});
    }

    double operator()() {
        double sum = 0;
        for (Player& player : m_players)
            sum += player.oscillator.saw(m_hertz * bend(m_spread * (player.place + 0.6 * player.wander())));
        return sum / 3;
    }

private:
    struct Player {
        Oscillator oscillator;
        Drift wander;
        double place;
    };

    double m_hertz;
    double m_spread;
    std::vector<Player> m_players;
};

}  // namespace

Signal pad(const Note& note) {
    constexpr double release = 0.8;
    Ensemble strings(note, 7, 1.3);
    Drift light(0.4, note.seed);
    Filter warmth(1000);
    return record(note.seconds + release, [&](double time) {
        const double level = envelope(time, 0.32, note.seconds, release) * note.strength;
        warmth.tune(550 + level * (1400 + 450 * light()));
        return warmth(strings()).low * level;
    });
}

/// Voices on a vowel between "oh" and "ah".
Signal choir(const Note& note) {
    constexpr double release = 0.75;
    Ensemble voices(note, 10, 7);
    Hiss breath(1500, 0.5, note.seed);
    Filter throat(560, 3.5);
    Filter mouth(950, 5);
    Filter shine(2750, 9);
    Filter soften(3800);
    return record(note.seconds + release, [&](double time) {
        const double source = voices() + 0.03 * breath();
        const double vowel = throat(source).band - 0.7 * mouth(source).band + 0.3 * shine(source).band;
        return soften(vowel).low * envelope(time, 0.38, note.seconds, release) * note.strength;
    });
}

/// Brass grows brighter as it grows louder, so the filter follows the level.
Signal horn(const Note& note) {
    constexpr double release = 0.22;
    const double hertz = hertzOf(note.pitch);
    Oscillator lips;
    Drift wander(9, note.seed);
    Decay settle(0.25);
    Filter bell(hertz, 0.6);
    Filter body(480, 1.5);
    return record(note.seconds + release, [&](double time) {
        const double arch = 0.85 + 0.15 * wave(saturate(time / note.seconds) / 2);
        const double level = envelope(time, 0.07, note.seconds - 0.03, release) * arch * note.strength;
        bell.tune(hertz + 1700 * level * level);
        const double buzz = bell(lips.saw(hertz * bend(4 * wander() - 35 * settle()))).low;
        return (buzz + 0.7 * body(buzz).band) * level;
    });
}

/// A bowed bass. It is one player, since detuned ones beat slowly and unevenly this low.
Signal drone(const Note& note) {
    constexpr double release = 0.4;
    const double hertz = hertzOf(note.pitch);
    Oscillator string;
    Drift bow(0.8, note.seed);
    Filter wood(380);
    return record(note.seconds + release, [&](double time) {
        wood.tune(380 + 80 * bow());
        return wood(string.saw(hertz)).low * envelope(time, 0.18, note.seconds - 0.05, release) *
               note.strength;
    });
}

}  // namespace art::sound
