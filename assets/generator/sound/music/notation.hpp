// Reads the text in which scores are written; ../README.md has the rules. Time is counted in quavers.
// A bar of the wrong length or a word that means nothing throws std::invalid_argument.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace art::sound {

/// A word such as `F#5:3>`, and where it falls.
struct Mark {
    std::string name;
    double start = 0;
    double length = 1;
    double strength = 1;
    bool detached = false;
    bool endsPhrase = false;
};

struct Line {
    std::vector<Mark> marks;
    double length = 0;
};

/// Notes or chord degrees: `A4:2 E5:4 D5 E5 | -:6 r:2`. Rests are left out and ties are joined.
Line readLine(const std::string& text, int quaversInBar);

/// Drum strokes from 1 to 9 in strength, which share their bar equally with the dots: `9..5..7.`
Line readStrokes(const std::string& text, int quaversInBar);

/// MIDI's number for a name such as `Bb4`.
int readPitch(const std::string& name);

struct Chord {
    double start = 0;
    double length = 0;
    int root = 0;  ///< Semitones above C, as is `bass`.
    int bass = 0;
    std::array<int, 3> intervals{};
};

/// Chords that share their bar equally: `Am | F/A G | Esus4 E`.
std::vector<Chord> readChords(const std::string& text, int quaversInBar);

}  // namespace art::sound
