#include "import/source_location.hpp"

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn::import {

void Budget::spend(std::int64_t count, const Element& spender) {
    m_spent += count;
    if (m_spent > m_limit)
        spender.fail(fmt::format("this makes {} {}, and the limit is {}", m_spent, m_what, m_limit));
}

void GroupedWarnings::add(const Element& element, std::string_view reason, const std::string& name) {
    Group& group = m_byReason.try_emplace(reason, Group{element}).first->second;
    if (group.seen.insert(name).second) group.names.push_back(name);
}

void GroupedWarnings::report() const {
    for (const auto& [reason, group] : m_byReason)
        group.first.report(fmt::format("{}: {}", reason, listed(group.names)), Severity::Warning);
}

Vec2 requireInRange(Range range, Vec2 value, std::string_view what, const Element& element) {
    if (!range.contains(value.x) || !range.contains(value.y))
        element.fail(fmt::format("{} comes to ({}, {}), and the limit is from {} to {}", what,
                                 formatNumber(value.x), formatNumber(value.y), range.least, range.most));
    return value;
}

}  // namespace duskhorn::import
