#include "sound/music/score.hpp"

#include <map>
#include <stdexcept>

#include "kit/curve.hpp"
#include "kit/random.hpp"

namespace art::sound {
namespace {

/// No player is exact: a note comes up to this many seconds late, and its strength varies by this share.
constexpr double lateness = 0.008;
constexpr double unevenness = 0.06;

/// How much softer a phrase is at its ends than in its middle.
constexpr double phraseArch = 0.18;

/// The first pitch from `lowest` up that is `semitones` above a C.
int placed(int semitones, int lowest) { return lowest + wrap(semitones - lowest, 12); }

int pitchOfDegree(const std::string& degree, const Chord& chord, int lowest) {
    if (degree == "b") return placed(chord.bass, lowest);
    if (degree == "B") return placed(chord.bass, lowest) + 12;
    static const std::map<std::string, std::size_t> steps{{"1", 0},  {"3", 1},  {"5", 2}, {"8", 3},
                                                          {"10", 4}, {"12", 5}, {"15", 6}};
    if (!steps.contains(degree)) throw std::invalid_argument("not a degree: \"" + degree + '"');
    const std::size_t step = steps.at(degree);
    return placed(chord.root, lowest) + chord.intervals[step % 3] + 12 * static_cast<int>(step / 3);
}

void shapePhrases(std::vector<Mark>& marks) {
    std::size_t first = 0;
    for (std::size_t last = 0; last < marks.size(); ++last) {
        if (!marks[last].endsPhrase && last + 1 < marks.size()) continue;
        const double start = marks[first].start;
        const double length = marks[last].start + marks[last].length - start;
        for (; first <= last; ++first) {
            Mark& mark = marks[first];
            mark.strength *=
                mix(1 - phraseArch, 1, wave((mark.start + mark.length / 2 - start) / length / 2));
        }
    }
}

}  // namespace

Part& Score::part(Instrument instrument, const Seat& seat) {
    m_parts.push_back({instrument, seat, {}});
    return m_parts.back();
}

void Score::section(const std::string& chords, const Keys& dynamics) {
    m_chords = readChords(chords, m_setting.quaversInBar);
    if (m_chords.empty() || dynamics.empty())
        throw std::invalid_argument("a section needs chords and dynamics");
    m_dynamics = dynamics;
    m_start += m_length;
    m_length = std::round(m_chords.back().start + m_chords.back().length);
}

void Score::play(Part& part, const std::string& notes) {
    std::vector<Mark> marks = repeated(readLine(notes, m_setting.quaversInBar));
    shapePhrases(marks);
    for (const Mark& mark : marks) write(part, mark, readPitch(mark.name));
}

void Score::hold(Part& part, const std::string& lowest) {
    const int bottom = readPitch(lowest);
    for (int pitch = bottom; pitch < bottom + 12; ++pitch) {
        std::vector<Mark> marks;
        bool held = false;
        for (const Chord& chord : m_chords) {
            const bool sounds = std::ranges::contains(chord.intervals, wrap(pitch - chord.root, 12));
            if (sounds && !held) marks.push_back({{}, chord.start, 0});
            if (sounds) marks.back().length += chord.length;
            held = sounds;
        }
        for (const Mark& mark : marks) write(part, mark, pitch);
    }
}

void Score::figure(Part& part, const std::string& lowest, const std::string& degrees) {
    for (const Mark& mark : repeated(readLine(degrees, m_setting.quaversInBar)))
        write(part, mark, pitchOfDegree(mark.name, chordAt(mark.start), readPitch(lowest)));
}

void Score::beat(Part& part, const std::string& strokes) {
    for (const Mark& mark : repeated(readStrokes(strokes, m_setting.quaversInBar))) write(part, mark, 0);
}

std::vector<Mark> Score::repeated(const Line& line) const {
    if (m_length == 0 || line.length == 0 || std::fmod(m_length, line.length) != 0)
        throw std::invalid_argument("a line does not fit the section at bar " +
                                    std::to_string(roundInt(m_start) / m_setting.quaversInBar + 1));
    std::vector<Mark> marks;
    for (int pass = 0; pass * line.length < m_length; ++pass) {
        for (Mark mark : line.marks) {
            mark.start += pass * line.length;
            marks.push_back(mark);
        }
    }
    return marks;
}

const Chord& Score::chordAt(double quaver) const {
    return *std::prev(std::ranges::upper_bound(m_chords, quaver, {}, &Chord::start));
}

void Score::write(Part& part, const Mark& mark, int pitch) {
    Random random(++m_written);
    const double dynamic = curveAt(m_dynamics, (mark.start + mark.length / 2) / m_length);
    part.notes.push_back({.start = (m_start + mark.start) * m_quaver + random(0, lateness),
                          .seconds = mark.length * m_quaver * (mark.detached ? 0.45 : 1),
                          .pitch = pitch,
                          .strength = mark.strength * dynamic * (1 + random(-unevenness, unevenness)),
                          .endsPhrase = mark.endsPhrase,
                          .seed = m_written});
}

}  // namespace art::sound
