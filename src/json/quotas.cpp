#include "json/quotas.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/limits.hpp"

namespace duskhorn {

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
    const auto quota = static_cast<std::size_t>(within);
    if (quota >= most.size() || ++m_counts[quota] <= most[quota]) return std::nullopt;
    return fmt::format("this takes the level past its limit of {} {}", most[quota], things[quota]);
}

}  // namespace duskhorn
