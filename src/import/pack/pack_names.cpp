#include "import/pack/pack_names.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/message.hpp"

namespace duskhorn::import {
namespace {

/// Words between spaces, and how near what they name usually is.
struct DepthHint {
    std::string_view words;
    double nearness = 0;
};

constexpr std::string_view groundWords = " ground floor road street path terrain ";

constexpr auto subjectHints = std::to_array<DepthHint>({
    {" sky space ", 0},
    {" star nebula ", 0.06},
    {" sun moon planet ", 0.12},
    {" cloud ", 0.2},
    {" mountain peak volcano ", 0.33},
    {" hill dune cliff city skyline building castle ", 0.48},
    {" forest wood tree pine house ", 0.63},
    {" bush bushe fence ", 0.78},
    {groundWords, 0.85},
    {" grass plant ", 0.88},
});

constexpr auto positionHints = std::to_array<DepthHint>({
    {" bg background backdrop ", 0.1},
    {" far farthest distant back rear ", 0.25},
    {" mid middle midground middleground ", 0.55},
    {" near close ", 0.8},
    {" front fore foreground fg ", 1},
});

/// Words that are also written as two, whose halves would mislead.
constexpr std::string_view compounds =
    " foreground background midground middleground underground backdrop skyline screenshot mockup ";

bool isAmong(const std::string& word, std::string_view words) { return words.contains(' ' + word + ' '); }

bool hasAny(const PackName& name, std::string_view words) {
    return std::ranges::any_of(name.words, [&](const std::string& word) { return isAmong(word, words); });
}

template <std::size_t N>
std::optional<double> nearestHint(const PackName& name, const std::array<DepthHint, N>& hints) {
    std::optional<double> nearness;
    for (const DepthHint& hint : hints)
        if (hasAny(name, hint.words)) nearness = hint.nearness;
    return nearness;
}

bool isDigit(unsigned char c) { return std::isdigit(c) != 0; }
bool isLetter(unsigned char c) { return std::isalpha(c) != 0; }
bool isUpper(unsigned char c) { return std::isupper(c) != 0; }

/// Runs of digits and of letters; a capital after a small letter begins a new one.
std::vector<std::string> split(std::string_view stem) {
    std::vector<std::string> runs;
    unsigned char last = ' ';
    for (const char letter : stem) {
        const auto c = static_cast<unsigned char>(letter);
        const bool continuesRun =
            isDigit(c) ? isDigit(last) : isLetter(last) && (isUpper(last) || !isUpper(c));
        last = c;
        if (!isDigit(c) && !isLetter(c)) continue;
        if (!continuesRun) runs.emplace_back();
        runs.back() += letter;
    }
    return runs;
}

std::string singular(std::string word) {
    if (word.ends_with('s') && !word.ends_with("ss")) word.pop_back();
    return word;
}

PackName readName(std::string_view stem) {
    const std::vector<std::string> runs = split(stem);
    const auto isNumber = [&](std::size_t i) {
        return i < runs.size() && isDigit(static_cast<unsigned char>(runs[i].front()));
    };
    PackName name;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        std::string word = lowerCase(runs[i]);
        if (!isNumber(i)) {
            if (i + 1 < runs.size() && isAmong(singular(word + lowerCase(runs[i + 1])), compounds))
                word += lowerCase(runs[++i]);
            name.words.insert(singular(word));
        } else if (isNumber(i + 2) && lowerCase(runs[i + 1]) == "x") {
            i += 2;
        } else {
            name.numbers.push_back(std::stod(word));
        }
    }
    return name;
}

}  // namespace

std::optional<double> PackName::nearness() const {
    const auto subject = nearestHint(*this, subjectHints);
    const auto position = nearestHint(*this, positionHints);
    if (!subject || !position) return subject ? subject : position;
    // Far trees are still in front of the mountains, but anything can be in the foreground.
    return *position == 1 ? 0.9 + *subject / 10 : *subject + (*position - 0.55) / 3;
}

bool PackName::saysPreview() const { return hasAny(*this, " preview screenshot mockup thumbnail thumb "); }

bool PackName::hintsAtPreview() const {
    return hasAny(
        *this,
        " sample example demo cover banner composite combined merged complete full all orig original ");
}

bool PackName::saysGround() const { return hasAny(*this, groundWords); }

bool saysLayers(std::string_view folder) { return hasAny(readName(folder), " layer layered "); }

std::vector<PackName> readNames(const std::vector<std::string>& stems) {
    std::vector<PackName> names;
    std::ranges::transform(stems, std::back_inserter(names), readName);
    if (names.empty()) return names;
    const PackName first = names.front();
    for (const std::string& word : first.words)
        if (std::ranges::all_of(names, [&](const PackName& name) { return name.words.contains(word); }))
            for (PackName& name : names) name.words.erase(word);
    return names;
}

}  // namespace duskhorn::import
