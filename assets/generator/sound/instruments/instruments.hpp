// The band. An instrument turns one note into a mono signal that starts and ends at zero.
#pragma once

#include "sound/dsp/signal.hpp"

namespace art::sound {

struct Note {
    double start = 0;  ///< Seconds into the piece.
    double seconds = 1;
    int pitch = 69;  ///< Drums ignore it.
    double strength = 1;
    bool endsPhrase = false;
    int seed = 0;
};

using Instrument = Signal (*)(const Note&);

/// No instrument rings on for more seconds than this after its note.
constexpr double longestTail = 5;

// flute.cpp
Signal panFlute(const Note& note);

// sustained.cpp
Signal pad(const Note& note);
Signal choir(const Note& note);
Signal horn(const Note& note);
Signal drone(const Note& note);

// plucked.cpp
Signal harp(const Note& note);
Signal bass(const Note& note);
Signal chime(const Note& note);
Signal drip(const Note& note);

// drums.cpp
Signal warDrum(const Note& note);
Signal frameDrum(const Note& note);
Signal slap(const Note& note);
Signal shaker(const Note& note);
Signal gong(const Note& note);

}  // namespace art::sound
