// The space around a sound: a hall's reverberation, and an echo that crosses from side to side.
#pragma once

#include "sound/dsp/signal.hpp"

namespace art::sound {

struct Hall {
    double seconds = 3;        ///< To fall by 60 dB.
    double brightness = 4500;  ///< Hertz above which the walls absorb.
};

/// The hall's stereo answer alone: about as loud as `sound`, and longer by its tail.
Channels reverberation(const Signal& sound, Hall hall);

/// The repeats alone, `delay` seconds apart, each duller and fainter, and left and right by turns.
Channels echoes(const Signal& sound, double delay);

}  // namespace art::sound
