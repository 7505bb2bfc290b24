#include "base/message.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <numeric>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace duskhorn {
namespace {

/// How many letters must be added, dropped or changed to turn `a` into `b`.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::iota(row, 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string messageOf(const std::exception& error) {
    if (dynamic_cast<const Failure*>(&error)) return error.what();
    if (dynamic_cast<const std::bad_alloc*>(&error)) return "there is not enough memory for this";
    if (const auto* const disk = dynamic_cast<const std::filesystem::filesystem_error*>(&error))
        return fmt::format("cannot use {}: {}", quote(disk->path1().string()), disk->code().message());
    if (const auto* const system = dynamic_cast<const std::system_error*>(&error))
        return "the system refused a request: " + system->code().message();
    return "Duskhorn has met a fault of its own; please report it, with the command and the level";
}

std::size_t countCharacters(std::string_view utf8) {
    return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, continuesCharacter));
}

std::size_t columnsOf(std::string_view utf8) {
    // fmt knows which characters are wide, and shows it in how it pads them.
    const std::size_t room = 2 * utf8.size();
    return room - (fmt::format("{:{}}", utf8, room).size() - utf8.size());
}

std::string formatNumber(double value) { return fmt::format("{}", std::round(value * 100) / 100 + 0.0); }

std::string printable(std::string_view text) {
    // JSON's own escapes deal with bad UTF-8 and the codes below space, but not with U+007F to U+009F.
    const std::string quoted =
        nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(quoted[i]); };
    std::string result;
    for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
        const bool twoByteControl = byte(i) == 0xc2 && byte(i + 1) < 0xa0;
        if (twoByteControl) ++i;
        if (twoByteControl || byte(i) == 0x7f)
            result += fmt::format("\\u{:04x}", byte(i));
        else
            result += quoted[i];
    }
    return result;
}

std::string quote(std::string_view text) {
    const std::string cut = fmt::format("{:.200}", text);
    return fmt::format("\"{}\"{}", printable(cut), cut.size() < text.size() ? "..." : "");
}

std::string listed(std::span<const std::string> names) {
    constexpr std::size_t mostListed = 40;
    std::string text;
    for (const std::string& name : names.first(std::min(names.size(), mostListed)))
        text += (text.empty() ? "" : ", ") + quote(name);
    return names.size() > mostListed ? fmt::format("{} and {} more", text, names.size() - mostListed) : text;
}

std::string lowerCase(std::string_view text) {
    std::string result(text);
    for (char& c : result)
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    return result;
}

std::optional<std::string_view> nearest(std::string_view word, std::span<const std::string_view> known) {
    if (known.empty()) return std::nullopt;
    constexpr std::size_t longestCompared = 64;
    const std::string typed = lowerCase(word.substr(0, longestCompared));
    const auto distance = [&](std::string_view name) {
        return editDistance(typed, lowerCase(name.substr(0, longestCompared)));
    };
    const std::string_view best = std::ranges::min(known, {}, distance);
    return distance(best) <= (best.size() + 1) / 3 ? std::optional(best) : std::nullopt;
}

std::string suggest(std::string_view word, std::span<const std::string_view> known) {
    if (const auto near = nearest(word, known)) return fmt::format("did you mean {}?", quote(*near));
    if (known.empty()) return "there are none";
    constexpr std::size_t mostListed = 40;
    known = known.first(std::min(known.size(), mostListed));
    std::vector<std::string> quoted;
    std::ranges::transform(known, std::back_inserter(quoted), quote);
    return fmt::format("use one of {}", fmt::join(quoted, ", "));
}

}  // namespace duskhorn
