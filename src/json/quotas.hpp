// Counts a document's layers, actors and tile numbers as its text goes by, so that a file with far too many
// is refused before the time and memory are spent on parsing it.
#pragma once

#include <array>
#include <vector>

#include "base/json_tokens.hpp"

namespace duskhorn {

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

}  // namespace duskhorn
