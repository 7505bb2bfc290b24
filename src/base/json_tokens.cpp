#include "base/json_tokens.hpp"

#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/message.hpp"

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

/// The parser's reason, without its numbering or its copy of the text. It only chooses among our messages.
std::string parserReason(std::string reason) {
    if (const auto start = reason.find(" - "); start != std::string::npos) reason.erase(0, start + 3);
    return reason.substr(0, reason.find("; last read"));
}

/// By a part of the parser's reason; the first that matches counts.
constexpr auto messages = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"UTF-8", "this text is not UTF-8; save the file as UTF-8"},
    {"backslash", R"(a lone backslash starts an escape in JSON; in a path write / or \\)"},
    {"\\u'", R"(a lone backslash starts an escape in JSON; in a path write / or \\)"},
    {"surrogate", R"(a \u escape in this text is half of a character; write the character itself)"},
    {"U+0009", R"(this text has a tab in it; write \t, or a space)"},
    {"invalid string", R"(this text has no closing quote on its line; for a new line in it, write \n)"},
    {"missing closing '*/'", "this comment is never closed; end it with */"},
    {"invalid comment", "a comment begins with // or /*"},
    {"invalid number", "this is not a number as JSON writes them; write digits on both sides of a point"},
    {"invalid literal",
     "not valid JSON; keys and text need double quotes, numbers are written as in 0.5, "
     "and true and false are in lower case"},
    {"expected end of input", "the file should have ended before this; is a bracket closed too soon?"},
    {"; expected ':'", "a colon is missing between the key and this"},
    {"expected string literal", "a key in double quotes is wanted here"},
    {"or a literal", "a value is missing before this"},
});

std::ptrdiff_t lineAt(std::string_view text, std::size_t offset) {
    return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

/// Of the line that holds `offset`.
std::size_t indentAt(std::string_view text, std::size_t offset) {
    const std::size_t begin = text.rfind('\n', offset) + 1;
    return text.find_first_not_of(" \t", begin) - begin;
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

    bool emit(Token::Kind kind, std::string_view name = {}, std::size_t readPast = 0) {
        m_tokenBegin = nextToken();
        m_tokenEnd = m_read - readPast;
        if (kind == Token::Kind::Open) m_open.push_back(m_tokenBegin);
        if (kind == Token::Kind::Close) close();
        return m_visit({kind, m_tokenBegin, m_tokenEnd, name});
    }

    /// A bracket that is left open takes the closer of the one around it, and so on outward. That shows as a
    /// closer that begins a line which is less indented than its opener's.
    void close() {
        const bool beginsLine = m_text[m_text.find_last_not_of(" \t", m_tokenBegin - 1)] == '\n';
        if (!m_suspect && beginsLine && indentAt(m_text, m_tokenBegin) < indentAt(m_text, m_open.back()))
            m_suspect = m_open.back();
        m_open.pop_back();
    }

    /// The parser finds the end of a number by reading past it, unless the text ends there.
    bool number() {
        const char last = m_text[m_read - 1];
        return emit(Token::Kind::Scalar, {}, last >= '0' && last <= '9' ? 0 : 1);
    }

    /// Where something stands that cannot, unless the innermost bracket should have been closed by then.
    std::optional<std::size_t> missedCloser(std::size_t separator, std::size_t at) const {
        if (m_open.empty()) return std::nullopt;
        const bool isList = m_text[m_open.back()] == '[';
        if (at == m_text.size() || m_text[at] == (isList ? '}' : ']')) return at;
        if (isList && m_text[separator] == ':' && m_text[m_tokenBegin] == '"') return m_tokenBegin;  // A key.
        if (isList && m_text[at] == '"' && m_text.substr(skip(m_text, m_read, spaces)).starts_with(':'))
            return at;
        const bool isNextItem = m_text[separator] == ',' && m_text[at] == '{' && m_open.size() > 1;
        return !isList && isNextItem ? std::optional(at) : std::nullopt;
    }

    SyntaxError leftOpen(std::size_t at) const {
        const bool tookItsCloser = m_suspect > m_open.back() && m_text[*m_suspect] == m_text[m_open.back()];
        const std::size_t opened = tookItsCloser ? *m_suspect : m_open.back();
        std::string where = fmt::format(" before line {}", lineAt(m_text, at));
        if (lineAt(m_text, at) == lineAt(m_text, opened))
            where = " before " +
                    quote(fmt::format("{:.16}", m_text.substr(at, m_text.find_first_of("\r\n", at) - at)));
        if (at == m_text.size()) where = ", so the file ends too soon";
        return {at,
                fmt::format(R"(the "{}" opened here, on line {}, is not closed{}; add its "{}")",
                            m_text[opened], lineAt(m_text, opened), where, m_text[opened] == '[' ? ']' : '}'),
                "", opened};
    }

    /// The mistakes that people really make get their own words.
    SyntaxError explain(const Json::exception& error) const {
        const std::size_t separator = skip(m_text, m_tokenEnd, spaces);
        const std::size_t at = nextToken();
        const std::string_view rest = m_text.substr(at);
        const std::string reason = parserReason(error.what());
        const auto said = [&](std::string_view part) { return reason.contains(part); };
        const bool afterComma = m_text.substr(separator).starts_with(',');

        if (said("number overflow")) return {at, "this number is too large"};
        if (const auto past = missedCloser(separator, at)) return leftOpen(*past);
        if (rest.empty()) return {at, "the file holds no JSON; a level is at least {}"};
        if (afterComma && (rest[0] == ']' || rest[0] == '}'))
            return {separator, "JSON allows no comma after the last item; remove it", " "};
        if (afterComma && at == separator + 1 && said("unexpected number literal"))
            return {separator, "a key must follow this comma; for decimals write a point, as in 0.5", "."};
        if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("‘") || rest[0] == '\'')
            return {at, "text needs straight double quotes (\"), not curly or single ones",
                    straightened(rest)};
        if (rest.starts_with("```"))
            return {at, "this is a Markdown fence; remove it, and the one at the end"};
        if (said("control character") && rest.substr(0, rest.find('\n')).contains("”"))
            return {at, "this text ends in a curly quote; write a straight one (\")", straightened(rest)};
        if (separator == at && (said("; expected '}'") || said("; expected ']'")))
            return {at, "a comma or a closing bracket is missing before this"};
        for (const auto& [part, message] : messages)
            if (said(part)) return {at, std::string(message)};
        return {separator, "JSON has no place for this; is a comma or a colon doubled, or the wrong one?"};
    }

    std::string_view m_text;
    const std::function<bool(const Token&)>& m_visit;
    std::size_t m_read = 0;
    std::size_t m_tokenBegin = 0;
    std::size_t m_tokenEnd = 0;
    std::vector<std::size_t> m_open;  ///< Where each bracket stands that is not closed yet.
    std::optional<std::size_t> m_suspect;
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
