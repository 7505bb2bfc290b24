#include "sound/music/notation.hpp"

#include <map>
#include <sstream>
#include <stdexcept>

#include "kit/curve.hpp"

namespace art::sound {
namespace {

using Words = std::vector<std::string>;

constexpr double accent = 1.25;

[[noreturn]] void refuse(const std::string& problem, const std::string& text) {
    throw std::invalid_argument(problem + ": \"" + text + '"');
}

Words split(const std::string& text, char separator) {
    Words words;
    std::istringstream stream(text);
    for (std::string word; std::getline(stream, word, separator);)
        if (!word.empty()) words.push_back(word);
    return words;
}

/// Removes the letter and any sharp or flat from the front of `name`, and returns its semitones above C.
int takeLetter(std::string& name) {
    const std::size_t letter = name.empty() ? std::string::npos : std::string("C D EF G A B").find(name[0]);
    if (letter == std::string::npos) refuse("not a note", name);
    name.erase(0, 1);
    if (!name.starts_with('#') && !name.starts_with('b')) return static_cast<int>(letter);
    const int shift = name[0] == '#' ? 1 : -1;
    name.erase(0, 1);
    return static_cast<int>(letter) + shift;
}

Mark readMark(std::string word, double start) {
    Mark mark{.name = {}, .start = start};
    for (; word.ends_with('>') || word.ends_with('\''); word.pop_back()) {
        if (word.back() == '>')
            mark.strength = accent;
        else
            mark.detached = true;
    }
    const std::size_t colon = word.find(':');
    mark.name = word.substr(0, colon);
    if (colon == std::string::npos) return mark;
    std::istringstream length(word.substr(colon + 1));
    if (!(length >> mark.length) || !length.eof() || mark.length <= 0) refuse("not a length", word);
    return mark;
}

void append(Line& line, const Mark& mark) {
    line.length += mark.length;
    if (mark.name == "r") {
        if (!line.marks.empty()) line.marks.back().endsPhrase = true;
    } else if (mark.name == "-") {
        if (line.marks.empty() || line.marks.back().endsPhrase) refuse("a tie must follow a note", mark.name);
        line.marks.back().length += mark.length;
    } else {
        line.marks.push_back(mark);
    }
}

Chord readChord(const std::string& word, double start, double length) {
    static const std::map<std::string, std::array<int, 3>> kinds{
        {"", {0, 4, 7}}, {"m", {0, 3, 7}}, {"sus2", {0, 2, 7}}, {"sus4", {0, 5, 7}}};
    const std::size_t slash = word.find('/');
    std::string kind = word.substr(0, slash);
    std::string bass = slash == std::string::npos ? word : word.substr(slash + 1);
    const int root = takeLetter(kind);
    if (!kinds.contains(kind)) refuse("not a chord", word);
    return {start, length, root, takeLetter(bass), kinds.at(kind)};
}

}  // namespace

Line readLine(const std::string& text, int quaversInBar) {
    Line line;
    for (const std::string& bar : split(text, '|')) {
        const double end = line.length + quaversInBar;
        for (const std::string& word : split(bar, ' ')) append(line, readMark(word, line.length));
        if (line.length != end) refuse("a bar must last " + std::to_string(quaversInBar) + " quavers", bar);
    }
    return line;
}

Line readStrokes(const std::string& text, int quaversInBar) {
    Line line;
    for (std::string bar : split(text, '|')) {
        std::erase(bar, ' ');
        const int steps = static_cast<int>(bar.size());
        if (steps == 0 || steps % quaversInBar != 0) refuse("strokes must divide the quavers evenly", bar);
        const double length = static_cast<double>(quaversInBar) / steps;
        double start = line.length;
        for (const char stroke : bar) {
            if (stroke >= '1' && stroke <= '9')
                line.marks.push_back({{}, start, length, (stroke - '0') / 9.0});
            else if (stroke != '.')
                refuse("a stroke is a digit or a dot", bar);
            start += length;
        }
        line.length += quaversInBar;
    }
    return line;
}

int readPitch(const std::string& name) {
    std::string octave = name;
    const int semitones = takeLetter(octave);
    if (octave.size() != 1 || octave[0] < '0' || octave[0] > '8') refuse("not a note", name);
    return (octave[0] - '0' + 1) * 12 + semitones;
}

std::vector<Chord> readChords(const std::string& text, int quaversInBar) {
    std::vector<Chord> chords;
    double start = 0;
    for (const std::string& bar : split(text, '|')) {
        const Words words = split(bar, ' ');
        if (words.empty()) refuse("a bar has no chord", text);
        const double length = static_cast<double>(quaversInBar) / countOf(words);
        for (int i = 0; i < countOf(words); ++i)
            chords.push_back(readChord(clampedAt(words, i), start + i * length, length));
        start += quaversInBar;
    }
    return chords;
}

}  // namespace art::sound
