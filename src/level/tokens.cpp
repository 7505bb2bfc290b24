#include "level/tokens.hpp"

#include <nlohmann/json.hpp>

namespace duskhorn {
namespace {

using Json = nlohmann::json;

/// Feeds the parser and notes how far it has read, since the parser gives no positions itself.
struct Cursor {
    // NOLINTBEGIN(readability-identifier-naming): the names that std::iterator_traits looks for
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    std::string_view::const_iterator at;
    std::size_t* read;

    reference operator*() const { return *at; }
    Cursor& operator++() {
        ++at;
        ++*read;
        return *this;
    }
    bool operator==(const Cursor& other) const { return at == other.at; }
};

/// The first offset from `from` that is neither a comment nor one of `blanks`.
std::size_t skip(std::string_view text, std::size_t from, std::string_view blanks) {
    while (true) {
        from = std::min(text.find_first_not_of(blanks, from), text.size());
        const std::string_view opening = text.substr(from, 2);
        if (opening == "//") {
            from = text.find_first_of("\r\n", from);
        } else if (const auto end = opening == "/*" ? text.find("*/", from + 2) : std::string_view::npos;
                   end != std::string_view::npos) {
            from = end + 2;
        } else {
            return from;
        }
    }
}

/// The parser's reason, without its numbering or its copy of the text.
std::string parserReason(std::string reason) {
    if (const auto start = reason.find(" - "); start != std::string::npos) reason.erase(0, start + 3);
    return reason.substr(0, reason.find("; last read"));
}

/// The quoted text that `rest` begins with, in straight quotes and padded to its old length.
std::string straightened(std::string_view rest) {
    constexpr std::array<std::string_view, 6> quotes{"“", "”", "‘", "’", "'", "\""};
    const auto quoteAt = [&](std::size_t at) {
        const auto* const match =
            std::ranges::find_if(quotes, [&](auto quote) { return rest.substr(at).starts_with(quote); });
        return match == quotes.end() ? 0 : match->size();
    };
    const std::size_t begin = quoteAt(0);
    for (std::size_t end = begin; end < rest.size() && rest[end] != '\n'; ++end)
        if (const std::size_t closing = quoteAt(end); closing > 0)
            return '"' + std::string(rest.substr(begin, end - begin)) + '"' +
                   std::string(begin + closing - 2, ' ');
    return {};
}

class Handler final : public nlohmann::json_sax<Json> {
public:
    Handler(std::string_view text, const std::function<bool(const Token&)>& visit)
        : m_text(text), m_visit(visit) {}

    std::optional<SyntaxError> run() {
        Json::sax_parse(Cursor{m_text.begin(), &m_read}, Cursor{m_text.end(), &m_read}, this,
                        Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
        return m_error;
    }

    bool null() override { return emit(Token::Kind::Scalar); }
    bool boolean(bool /*value*/) override { return emit(Token::Kind::Scalar); }
    bool number_integer(number_integer_t /*value*/) override { return number(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return number(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return number(); }
    bool string(string_t& /*value*/) override { return emit(Token::Kind::Scalar); }
    bool binary(binary_t& /*value*/) override { return emit(Token::Kind::Scalar); }
    bool key(string_t& name) override { return emit(Token::Kind::Key, name); }
    bool start_object(std::size_t /*size*/) override { return emit(Token::Kind::Open); }
    bool start_array(std::size_t /*size*/) override { return emit(Token::Kind::Open); }
    bool end_object() override { return emit(Token::Kind::Close); }
    bool end_array() override { return emit(Token::Kind::Close); }

    bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        m_error = explain(error);
        return false;
    }

private:
    static constexpr std::string_view spaces = " \t\r\n";

    std::size_t nextToken() const { return skip(m_text, m_tokenEnd, " \t\r\n,:"); }

    bool emit(Token::Kind kind, std::string_view name = {}) {
        const std::size_t offset = nextToken();
        m_tokenEnd = m_read;
        return m_visit({kind, offset, name});
    }

    bool number() {
        const bool goOn = emit(Token::Kind::Scalar);
        --m_tokenEnd;  // The parser finds the end of a number by reading past it.
        return goOn;
    }

    /// The slips that people really make get their own words.
    SyntaxError explain(const Json::exception& error) const {
        const std::size_t separator = skip(m_text, m_tokenEnd, spaces);
        const std::size_t at = nextToken();
        const std::string_view rest = m_text.substr(at);
        const std::string reason = parserReason(error.what());
        const auto said = [&](std::string_view part) { return reason.find(part) != std::string::npos; };
        const bool afterComma = m_text.substr(separator).starts_with(',');

        if (said("number overflow")) return {at, "this number is too large"};
        if (rest.empty()) return {at, "the file ends too soon; is a value or a closing bracket missing?"};
        if (afterComma && (rest[0] == ']' || rest[0] == '}'))
            return {separator, "JSON allows no comma after the last item; remove it", " "};
        if (afterComma && at == separator + 1 && said("unexpected number literal"))
            return {separator, "a key must follow this comma; for decimals write a point, as in 0.5", "."};
        if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("‘") || rest[0] == '\'')
            return {at, "text needs straight double quotes (\"), not curly or single ones",
                    straightened(rest)};
        if (rest.starts_with("```"))
            return {at, "this is a Markdown fence; remove it, and the one at the end"};
        if (said("control character") && rest.substr(0, rest.find('\n')).find("”") != std::string_view::npos)
            return {at, "this text ends in a curly quote; write a straight one (\")", straightened(rest)};
        if (said("UTF-8")) return {at, "this text is not UTF-8; save the file as UTF-8"};
        if (said("backslash") || said("\\u'"))
            return {at, R"(a lone backslash starts an escape in JSON; in a path write / or \\)"};
        if (said("invalid literal"))
            return {at,
                    "not valid JSON; keys and text need double quotes, numbers are written as in 0.5, "
                    "and true and false are in lower case"};
        if (separator == at && (said("expected '}'") || said("expected ']'")))
            return {at, "a comma or a closing bracket is missing before this"};
        return {at, "not valid JSON: " + reason};
    }

    std::string_view m_text;
    const std::function<bool(const Token&)>& m_visit;
    std::size_t m_read = 0;
    std::size_t m_tokenEnd = 0;
    std::optional<SyntaxError> m_error;
};

}  // namespace

std::optional<SyntaxError> forEachToken(std::string_view text,
                                        const std::function<bool(const Token&)>& visit) {
    // The parser would take a zero byte for the end of the file, and drop the rest unread.
    if (const auto zero = text.find('\0'); zero != std::string_view::npos)
        return SyntaxError{zero, "this is not UTF-8 text (is it UTF-16, or a picture?); save JSON as UTF-8"};
    return Handler(text, visit).run();
}

}  // namespace duskhorn
