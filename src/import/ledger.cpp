#include "import/ledger.hpp"

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn::import {

void Allowance::spend(std::int64_t count, const Element& spender) {
    m_spent += count;
    if (m_spent > m_most)
        spender.refuse(fmt::format("this makes {} {}, and the limit is {}", m_spent, m_things, m_most));
}

void Losses::add(const Element& element, std::string_view reason, const std::string& name) {
    Loss& loss = m_byReason.try_emplace(reason, Loss{element}).first->second;
    if (loss.seen.insert(name).second) loss.names.push_back(name);
}

void Losses::report() const {
    for (const auto& [reason, loss] : m_byReason)
        loss.first.report(fmt::format("{}: {}", reason, listed(loss.names)), Severity::Warning);
}

Vec2 within(Range range, Vec2 value, std::string_view what, const Element& element) {
    if (!range.contains(value.x) || !range.contains(value.y))
        element.refuse(fmt::format("{} comes to ({}, {}), and the limit is from {} to {}", what,
                                   formatNumber(value.x), formatNumber(value.y), range.least, range.most));
    return value;
}

}  // namespace duskhorn::import
