#include "json/edit.hpp"

#include <fmt/format.h>

#include "base/json_tokens.hpp"
#include "base/message.hpp"

namespace duskhorn {
namespace {

/// Offsets into the text of an object.
struct Member {
    std::size_t inside = 0;  ///< Just past the opening bracket.
    std::optional<std::size_t> firstKey;
    std::optional<std::size_t> begin;  ///< Of the value that was asked for.
    std::size_t end = 0;
};

Member findMember(std::string_view object, std::string_view key) {
    Member member;
    std::size_t depth = 0;
    bool isWanted = false;
    forEachToken(object, [&](const Token& token) {
        if (token.kind == Token::Kind::Key) {
            if (!member.firstKey) member.firstKey = token.offset;
            isWanted = isWanted || (depth == 1 && token.key == key);
            return true;
        }
        if (depth == 0) member.inside = token.end;
        if (isWanted && !member.begin) member.begin = token.offset;
        if (token.kind == Token::Kind::Open) ++depth;
        if (token.kind == Token::Kind::Close) --depth;
        member.end = token.end;
        return !isWanted || depth > 1;
    });
    return member;
}

/// The line break and the indent that stand before a key, if it begins its line.
std::string_view breakBefore(std::string_view text, std::size_t key) {
    std::size_t begin = text.find_last_not_of(" \t", key - 1);
    if (text[begin] != '\n') return {};
    if (text[begin - 1] == '\r') --begin;
    return text.substr(begin, key - begin);
}

}  // namespace

std::string withValue(std::string_view object, std::span<const std::string> keys, std::string_view value) {
    if (keys.empty()) return std::string(value);
    const auto [inside, firstKey, begin, end] = findMember(object, keys.front());
    if (begin)
        return std::string(object).replace(
            *begin, end - *begin, withValue(object.substr(*begin, end - *begin), keys.subspan(1), value));

    // A new member goes first, where it parts no comment from its line.
    const std::string_view lineBreak = firstKey ? breakBefore(object, *firstKey) : "";
    const std::string_view comma = lineBreak.empty() ? ", " : ",";
    return std::string(object).insert(
        inside, fmt::format(R"({}"{}": {}{})", lineBreak, printable(keys.front()),
                            withValue("{}", keys.subspan(1), value), firstKey ? comma : ""));
}

}  // namespace duskhorn
