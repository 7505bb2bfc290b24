// Unicode's rules for text that is to be drawn: its characters, their order, and where lines may break.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace duskhorn {

/// A letter and its accents become one character where there is one. A tab becomes a space, and what is never
/// drawn, such as a joiner, is left out.
std::u32string charactersOf(std::string_view utf8);

/// One line, from left to right: Hebrew and Arabic are turned around, and Arabic letters joined.
std::u32string inDisplayOrder(std::u32string line);

/// For each character, whether a line may begin with it.
std::vector<bool> lineBreaksIn(std::u32string_view text);

std::string toUtf8(std::u32string_view text);

/// False for a control code, and for a number to which Unicode gives no meaning.
bool hasShape(char32_t character);

/// Such as `U+20AC EURO SIGN`.
std::string nameOfCharacter(char32_t character);

}  // namespace duskhorn
