// Messages for users: putting an author's own words into one, safely and helpfully, and throwing one.
#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace duskhorn {

/// The only kind of exception whose text is written for users.
struct Failure : std::runtime_error {
    explicit Failure(const std::string& message) : std::runtime_error(message) {}
};

/// What to tell the user of any exception. The text of a library's own is never part of it.
std::string messageOf(const std::exception& error);

/// In UTF-8, a byte that is not a character's first.
constexpr bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80; }

std::size_t countCharacters(std::string_view utf8);

/// Calls `visit` with the bytes of each character.
template <class Visit>
void forEachCharacter(std::string_view utf8, Visit visit) {
    for (std::size_t begin = 0, end = 1; begin < utf8.size(); begin = end++) {
        while (end < utf8.size() && continuesCharacter(utf8[end])) ++end;
        visit(utf8.substr(begin, end - begin));
    }
}

/// How wide it is on a terminal.
std::size_t columnsOf(std::string_view utf8);

/// A length or a place, to two decimals at most.
std::string formatNumber(double value);

/// Text with its control codes spelled out, so that it is safe on a terminal.
std::string printable(std::string_view text);

/// In quotes, printable, and cut to 200 characters.
std::string quote(std::string_view text);

/// `"a", "b" and 3 more`: each quoted, up to a number that can be read.
std::string listed(std::span<const std::string> names);

/// With ASCII letters in lower case.
std::string lowerCase(std::string_view text);

/// The one of `known` that is closest to `word`, if it is close.
std::optional<std::string_view> nearest(std::string_view word, std::span<const std::string_view> known);

/// `did you mean "…"?` if one of `known` is close to `word`, or else `use` and the whole list.
std::string suggest(std::string_view word, std::span<const std::string_view> known);

}  // namespace duskhorn
