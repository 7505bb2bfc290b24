// Putting an author's own words into a message, safely and helpfully.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace duskhorn {

/// In UTF-8, a byte that is not a character's first.
constexpr bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80; }

std::size_t countCharacters(std::string_view utf8);

/// Text with its control codes spelled out, so that it is safe on a terminal.
std::string printable(std::string_view text);

/// In quotes, printable, and cut to 200 characters.
std::string quote(std::string_view text);

/// With ASCII letters in lower case.
std::string lowerCase(std::string_view text);

/// `did you mean "…"?` if one of `known` is close to `word`, or else `use` and the whole list.
std::string suggest(std::string_view word, std::span<const std::string_view> known);

}  // namespace duskhorn
