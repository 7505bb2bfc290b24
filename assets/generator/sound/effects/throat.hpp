// An animal's voice: a rough buzz and some breath, through the resonances of a mouth that opens and shuts.
#pragma once

#include "sound/dsp/gestures.hpp"

namespace art::sound {

struct Cry {
    double seconds = 0.5;
    Keys hertz{120};
    Keys level{0, 1, 0};
    Keys mouth{500};       ///< The lowest resonance in hertz: 300 is "oo" and 750 is "ah" in a man.
    double spread = 1.9;   ///< The second resonance over the first.
    double jitter = 0.03;  ///< The share by which the pitch shakes.
    double rasp = 0.3;     ///< How deeply the voice flutters, from 0 to 1.
    double raspHertz = 30;
    double breath = 0.1;
    int seed = 0;
};

/// Its peak is 1.
Signal cry(const Cry& voice);

}  // namespace art::sound
