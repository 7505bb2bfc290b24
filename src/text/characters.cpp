#include "text/characters.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <span>

#include <fmt/format.h>
#include <fribidi.h>
#include <unictype.h>
#include <unilbrk.h>
#include <uniname.h>
#include <uninorm.h>
#include <unistr.h>

namespace duskhorn {
namespace {

/// Both libraries take characters as these.
using Codes = std::vector<std::uint32_t>;

/// Before the first accent that can stand by itself, there is nothing to compose or to turn around.
bool isPlain(std::uint32_t code) { return code < 0x300; }

Codes composed(const Codes& codes) {
    std::size_t length = 0;
    const std::unique_ptr<std::uint32_t, void (*)(void*)> result(
        u32_normalize(UNINORM_NFC, codes.data(), codes.size(), nullptr, &length), std::free);
    if (!result) throw std::bad_alloc();
    return {result.get(), result.get() + length};
}

bool isNeverDrawn(char32_t character) {
    return character == '\r' || uc_is_property_default_ignorable_code_point(character);
}

}  // namespace

std::u32string charactersOf(std::string_view utf8) {
    Codes codes;
    for (std::span rest(reinterpret_cast<const std::uint8_t*>(utf8.data()), utf8.size()); !rest.empty();)
        rest = rest.subspan(
            static_cast<std::size_t>(u8_mbtouc(&codes.emplace_back(), rest.data(), rest.size())));
    if (!std::ranges::all_of(codes, isPlain)) codes = composed(codes);
    std::u32string text(codes.begin(), codes.end());
    std::ranges::replace(text, U'\t', U' ');
    std::erase_if(text, isNeverDrawn);
    return text;
}

std::u32string inDisplayOrder(std::u32string line) {
    if (std::ranges::all_of(line, isPlain)) return line;
    const Codes typed(line.begin(), line.end());
    Codes shown(typed.size());
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (fribidi_log2vis(typed.data(), static_cast<FriBidiStrIndex>(typed.size()), &direction, shown.data(),
                        nullptr, nullptr, nullptr) == 0)
        throw std::bad_alloc();
    line.assign(shown.begin(), shown.end());
    std::erase_if(line, isNeverDrawn);  // Where two letters have become one.
    return line;
}

std::vector<bool> lineBreaksIn(std::u32string_view text) {
    const Codes codes(text.begin(), text.end());
    std::string kinds(codes.size(), UC_BREAK_PROHIBITED);
    u32_possible_linebreaks(codes.data(), codes.size(), "UTF-8", kinds.data());
    std::vector<bool> breaks;
    breaks.reserve(kinds.size());
    for (const char kind : kinds) breaks.push_back(kind == UC_BREAK_POSSIBLE);
    return breaks;
}

std::string toUtf8(std::u32string_view text) {
    std::string utf8;
    for (const char32_t character : text) {
        std::array<std::uint8_t, 6> bytes{};
        utf8.append(bytes.begin(),
                    bytes.begin() + std::max(0, u8_uctomb(bytes.data(), character, bytes.size())));
    }
    return utf8;
}

bool hasShape(char32_t character) {
    return !uc_is_general_category(character, UC_CONTROL) &&
           !uc_is_general_category(character, UC_UNASSIGNED) &&
           !uc_is_general_category(character, UC_PRIVATE_USE);
}

std::string nameOfCharacter(char32_t character) {
    std::array<char, UNINAME_MAX> buffer{};
    const char* name = unicode_character_name(character, buffer.data());
    if (!name && uc_is_property_unified_ideograph(character)) name = "CJK UNIFIED IDEOGRAPH";
    if (!name) name = uc_general_category_long_name(uc_general_category(character));
    return fmt::format("U+{:04X} {}", static_cast<std::uint32_t>(character), name);
}

}  // namespace duskhorn
