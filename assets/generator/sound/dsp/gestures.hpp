// The short sounds from which drums, strings and effects are layered. Each starts at zero and dies away.
#pragma once

#include "sound/dsp/signal.hpp"

namespace art::sound {

/// Values spaced evenly over a sound's length, and joined by a smooth curve.
using Keys = std::vector<double>;

/// One way in which a struck thing vibrates.
struct Mode {
    double ratio = 1;  ///< To the thing's own frequency.
    double gain = 1;
    double seconds = 1;  ///< To fall by 60 dB.
};

/// Something struck and left to ring. One that will be damped need not be worked out past `longest` seconds.
Signal ring(double hertz, const std::vector<Mode>& modes, double longest = 60);

/// A dying sine whose pitch slides quickly: down for a drum's skin or a body, up for a bubble.
Signal thump(double fromHertz, double toHertz, double seconds);

/// A dying band of noise: a click, a slap or a scuff.
Signal burst(double hertz, double q, double seconds, int seed);

/// A band of noise that moves and swells: air, flame or scraping.
Signal rush(double seconds, const Keys& hertz, double q, const Keys& level, int seed);

/// Small hard things that knock together, each at a chance time and pitch.
struct Scatter {
    double seconds = 1;
    int count = 10;
    double lowHertz = 1000;
    double highHertz = 4000;
    double ringing = 0.03;  ///< Seconds for each.
    Keys level{1, 0};
    int seed = 0;
};

Signal scatter(const Scatter& pieces);

}  // namespace art::sound
