// A piece of music: its parts, and the notes that each plays, written a section at a time.
#pragma once

#include <deque>

#include "sound/dsp/gestures.hpp"
#include "sound/dsp/reverb.hpp"
#include "sound/instruments/instruments.hpp"
#include "sound/music/notation.hpp"

namespace art::sound {

/// Where a part sits in the mix.
struct Seat {
    double level = 0;  ///< Its loudness while it plays, in LU above the melody's.
    double pan = 0;    ///< -1 is left and 1 is right.
    double reverb = 0.3;
    double echo = 0;
    bool doubled = false;  ///< Two players, one on each side, in place of `pan`.
};

struct Part {
    Instrument instrument;
    Seat seat;
    std::vector<Note> notes;
};

struct Setting {
    int quaversInBar = 8;
    double crotchetsPerMinute = 120;
    Hall hall;
    double echoQuavers = 3;
};

class Score {
public:
    explicit Score(const Setting& setting) : m_setting(setting), m_quaver(30 / setting.crotchetsPerMinute) {}

    /// The reference lasts as long as the score.
    Part& part(Instrument instrument, const Seat& seat);

    /// Starts the next section, as long as its chords. `dynamics` is every part's strength across it.
    void section(const std::string& chords, const Keys& dynamics);

    // These four write into the current section. A line shorter than the section repeats.

    /// Written notes, each phrase swelling towards its middle.
    void play(Part& part, const std::string& notes);

    /// The chords, within the octave up from `lowest`. A note that two chords share is held.
    void hold(Part& part, const std::string& lowest);

    /// A pattern of the chords' degrees (1, 3, 5, 8, 10, 12, 15, or b and B for the bass and its octave),
    /// with each root in the octave up from `lowest`.
    void figure(Part& part, const std::string& lowest, const std::string& degrees);

    void beat(Part& part, const std::string& strokes);

    const std::deque<Part>& parts() const { return m_parts; }
    Hall hall() const { return m_setting.hall; }
    double echoDelay() const { return m_setting.echoQuavers * m_quaver; }
    double seconds() const { return (m_start + m_length) * m_quaver; }

private:
    std::vector<Mark> repeated(const Line& line) const;
    const Chord& chordAt(double quaver) const;
    void write(Part& part, const Mark& mark, int pitch);

    Setting m_setting;
    double m_quaver;  ///< Seconds.
    std::deque<Part> m_parts;
    int m_written = 0;

    // The current section; its start and length are in quavers.
    double m_start = 0;
    double m_length = 0;
    std::vector<Chord> m_chords;
    Keys m_dynamics;
};

}  // namespace art::sound
