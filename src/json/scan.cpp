#include "json/scan.hpp"

#include <array>
#include <set>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/json_tokens.hpp"
#include "base/limits.hpp"
#include "base/message.hpp"
#include "json/document.hpp"

namespace duskhorn {
namespace {

using Json = nlohmann::json;

/// Counts a document's layers, actors and tile numbers as its text goes by, so that a file with far too many
/// is refused before the time and memory are spent on parsing it.
class Quotas {
public:
    /// Says what limit this token breaks, if it breaks one.
    std::optional<std::string> count(const Token& token);

private:
    enum class List : std::uint8_t { Layers, Actors, Row, Rows, Other };

    List listAfter(std::string_view key) const;

    std::vector<List> m_open;
    List m_next = List::Other;  ///< What a list would be, if one opened now.
    std::array<std::int64_t, 3> m_counts{};
};

Quotas::List Quotas::listAfter(std::string_view key) const {
    if (m_open.size() == 1) return key == "background" || key == "foreground" ? List::Layers : List::Other;
    if (key == "enemies" || key == "hazards" || key == "pickups") return List::Actors;
    return key == "rows" ? List::Rows : List::Other;
}

std::optional<std::string> Quotas::count(const Token& token) {
    if (token.kind == Token::Kind::Key) {
        m_next = listAfter(token.key);
        if (!m_open.empty()) m_open.back() = List::Other;  // It is an object, not a list.
        return std::nullopt;
    }
    if (token.kind == Token::Kind::Close) {
        m_open.pop_back();
        return std::nullopt;
    }
    const List within = m_open.empty() ? List::Other : m_open.back();
    const List opened = std::exchange(m_next, List::Other);
    if (token.kind == Token::Kind::Open) m_open.push_back(within == List::Rows ? List::Row : opened);

    constexpr std::array<std::int64_t, 3> most{limits::layers, limits::actors, limits::tileCells};
    constexpr std::array<std::string_view, 3> things{"layers", "actors", "tile cells"};
    const auto quota = std::to_underlying(within);
    if (quota >= most.size() || ++m_counts[quota] <= most[quota]) return std::nullopt;
    return fmt::format("this takes the level past its limit of {} {}", most[quota], things[quota]);
}

/// Turns offsets into lines and columns, in one pass if they come in rising order.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : m_text(text) {}

    void mark(std::size_t offset, Diagnostic& diagnostic) {
        if (offset < m_offset) *this = LineCounter(m_text);
        for (; m_offset < offset; ++m_offset) {
            if (m_text[m_offset] == '\n') {
                ++m_line;
                m_column = 1;
            } else if (!continuesCharacter(m_text[m_offset])) {
                ++m_column;
            }
        }
        diagnostic.line = m_line;
        diagnostic.column = m_column;
        diagnostic.excerpt = excerptAt(m_text, offset);
    }

private:
    std::string_view m_text;
    std::size_t m_offset = 0;
    int m_line = 1;
    int m_column = 1;
};

/// An open object or list, and how far into it the text has got.
struct Branch {
    const Json* value = nullptr;
    std::string key{};
    std::size_t keyOffset = 0;
    std::size_t items = 0;

    bool isList() const { return value != nullptr && value->is_array(); }

    /// Moves on to the next member. The text of a duplicate key may have no parsed value.
    const Json* next() {
        if (isList()) return ++items <= value->size() ? &(*value)[items - 1] : nullptr;
        return value && value->contains(key) ? &value->at(key) : nullptr;
    }
};

std::string pointerTo(const std::vector<Branch>& branches) {
    Json::json_pointer pointer;
    for (const Branch& branch : branches)
        pointer /= branch.isList() ? std::to_string(branch.items - 1) : branch.key;
    return pointer.to_string();
}

}  // namespace

bool checkSyntax(Document& document, Diagnostics& diagnostics) {
    LineCounter lines(document.text);
    std::size_t reportedUpTo = 0;
    const auto report = [&](std::size_t offset, std::string message) {
        Diagnostic diagnostic{.file = document.path, .message = std::move(message)};
        lines.mark(offset, diagnostic);
        diagnostics.add(std::move(diagnostic));
        reportedUpTo = offset + 1;
    };

    // Each fix means another pass, which a large file cannot afford many of.
    constexpr std::size_t mostReread = 8 << 20;
    for (std::size_t reread = document.text.size();; reread += document.text.size()) {
        std::vector<std::set<std::string, std::less<>>> keys;
        Quotas quotas;
        const auto error = forEachToken(document.parsed(), [&](const Token& token) {
            if (const auto broken = quotas.count(token)) {
                report(token.offset, *broken);
                return false;
            }
            if (token.kind == Token::Kind::Open) keys.emplace_back();
            if (token.kind == Token::Kind::Close) keys.pop_back();
            if (token.kind == Token::Kind::Key && !keys.back().emplace(token.key).second &&
                token.offset >= reportedUpTo)
                report(token.offset, fmt::format("duplicate key {}; keep one of the two", quote(token.key)));
            if (keys.size() <= limits::nesting) return !diagnostics.full();
            report(token.offset, fmt::format("nesting goes past the limit of {} brackets", limits::nesting));
            return false;
        });
        if (!error) return keys.empty();
        if (error->offset < reportedUpTo && !document.repaired.empty()) return false;
        report(error->cause.value_or(error->offset), error->message);
        if (error->fix.empty() || reread > mostReread || diagnostics.full()) return false;
        document.repaired =
            std::string(document.parsed()).replace(error->offset, error->fix.size(), error->fix);
    }
}

void locate(const Document& document, std::span<const Query> queries) {
    std::unordered_multimap<const Json*, Query> wanted;
    for (const Query& query : queries) wanted.emplace(query.location->value, query);

    // The text is walked in step with the parsed values. Of duplicate keys, the last has the last word.
    std::unordered_map<Diagnostic*, std::size_t> offsets;
    std::vector<Branch> branches;
    forEachToken(document.parsed(), [&](const Token& token) {
        if (token.kind == Token::Kind::Close) {
            branches.pop_back();
        } else if (token.kind == Token::Kind::Key) {
            branches.back().key = token.key;
            branches.back().keyOffset = token.offset;
        } else {
            const Json* value = branches.empty() ? document.root.get() : branches.back().next();
            for (auto [match, end] = wanted.equal_range(value); match != end; ++match) {
                const auto [location, answer] = match->second;
                offsets[answer] = location->atKey ? branches.back().keyOffset : token.offset;
                answer->pointer = pointerTo(branches);
            }
            if (token.kind == Token::Kind::Open) branches.push_back({value});
        }
        return true;
    });

    std::vector<std::pair<Diagnostic*, std::size_t>> inOrder(offsets.begin(), offsets.end());
    std::ranges::sort(inOrder, {}, [](const auto& found) { return found.second; });
    LineCounter lines(document.text);
    for (const auto& [answer, offset] : inOrder) lines.mark(offset, *answer);
}

}  // namespace duskhorn
