// Sources that give one sample a call: waves, noise, slow drift and decay.
#pragma once

#include "kit/random.hpp"
#include "sound/dsp/filter.hpp"

namespace art::sound {

class Oscillator {
public:
    explicit Oscillator(double phase = 0) : m_phase(phase) {}

    double sine(double hertz) { return wave(advance(hertz)); }

    /// The jump is rounded off over two samples, or its overtones would alias.
    double saw(double hertz) {
        const double phase = advance(hertz);
        const double step = hertz * tick;
        const auto rounding = [step](double gap) { return (1 - gap / step) * (1 - gap / step); };
        if (phase < step) return 2 * phase - 1 + rounding(phase);
        if (1 - phase < step) return 2 * phase - 1 - rounding(1 - phase);
        return 2 * phase - 1;
    }

private:
    double advance(double hertz) {
        m_phase += hertz * tick;
        if (m_phase >= 1) m_phase -= 1;
        return m_phase;
    }

    double m_phase;
};

/// A band of noise whose RMS level is about 1, however wide it is.
class Hiss {
public:
    Hiss(double hertz, double q, int seed) : m_random(seed), m_filter(hertz, q), m_q(q) { tune(hertz); }

    void tune(double hertz) {
        m_filter.tune(hertz);
        m_gain = std::sqrt(3 * sampleRate * m_q / (pi * std::max(hertz, 10.0)));
    }

    double operator()() { return m_filter(m_random(-1, 1)).band * m_gain; }

private:
    Random m_random;
    Filter m_filter;
    double m_q;
    double m_gain = 0;
};

/// Wanders smoothly between -1 and 1, to a new value `hertz` times a second.
class Drift {
public:
    Drift(double hertz, int seed) : m_random(seed), m_step(hertz * tick), m_to(m_random(-1, 1)) {}

    double operator()() {
        m_along += m_step;
        if (m_along >= 1) {
            m_along -= 1;
            m_from = m_to;
            m_to = m_random(-1, 1);
        }
        return mix(m_from, m_to, smoothstep(0, 1, m_along));
    }

private:
    Random m_random;
    double m_step;
    double m_to;
    double m_from = 0;
    double m_along = 1;
};

/// Falls from 1, by 60 dB in `seconds`.
class Decay {
public:
    explicit Decay(double seconds) : m_factor(gainOf(-60 * tick / seconds)) {}

    double operator()() { return m_level = m_level > 1e-9 ? m_level * m_factor : 0; }

private:
    double m_factor;
    double m_level = 1;
};

/// Rises over `attack`, holds until `length`, and then falls over `release`; all in seconds.
constexpr double envelope(double time, double attack, double length, double release) {
    const double falling = smoothstep(length + release, length, time);
    return smoothstep(0, attack, time) * falling * falling;
}

}  // namespace art::sound
