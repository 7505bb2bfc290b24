// A two-pole state-variable filter, which stays stable while its frequency moves.
#pragma once

#include "sound/dsp/signal.hpp"

namespace art::sound {

class Filter {
public:
    /// The three add up to the input. `band` has a gain of 1 at the filter's frequency.
    struct Output {
        double low;
        double band;
        double high;
    };

    /// A higher `q` gives a narrower band; the default gives the flattest low and high.
    explicit Filter(double hertz, double q = std::numbers::sqrt2 / 2) : m_damping(1 / q) { tune(hertz); }

    void tune(double hertz) {
        const double angle = pi * std::clamp(hertz, 10.0, 12000.0) * tick;
        m_step = angle * (15 - angle * angle) / (15 - 6 * angle * angle);  // The tangent, to 0.04%.
        m_scale = 1 / (1 + m_step * (m_step + m_damping));
    }

    Output operator()(double input) {
        m_hum = -m_hum;
        const double high = (input + m_hum - (m_damping + m_step) * m_band - m_low) * m_scale;
        const double band = m_band + m_step * high;
        const double low = m_low + m_step * band;
        m_band = band + m_step * high;
        m_low = low + m_step * band;
        return {low, band * m_damping, high};
    }

private:
    double m_damping;
    double m_step = 0;
    double m_scale = 0;
    double m_band = 0;
    double m_low = 0;
    double m_hum = 1e-20;  ///< Keeps silence from decaying into denormal numbers, which are slow.
};

inline Signal highPassed(Signal signal, double hertz) {
    Filter filter(hertz);
    for (double& sample : signal) sample = filter(sample).high;
    return signal;
}

inline Signal lowPassed(Signal signal, double hertz) {
    Filter filter(hertz);
    for (double& sample : signal) sample = filter(sample).low;
    return signal;
}

}  // namespace art::sound
