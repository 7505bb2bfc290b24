#include "import/context.hpp"

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn::import {

void GroupedWarnings::add(const SourceLocation& location, std::string_view reason, const std::string& name) {
    Group& group = m_byReason.try_emplace(reason, Group{location}).first->second;
    if (group.seen.insert(name).second) group.names.push_back(name);
}

void GroupedWarnings::report() const {
    for (const auto& [reason, group] : m_byReason)
        group.first.warn(fmt::format("{}: {}", reason, listed(group.names)));
}

void ImportContext::fail(const std::filesystem::path& file, std::string message) const {
    diagnostics.add({.file = file, .message = std::move(message)});
    throw ImportAborted();
}

void Budget::spend(std::int64_t count, const SourceLocation& location) {
    m_spent += count;
    if (m_spent > m_limit)
        location.fail(fmt::format("this makes {} {}, and the limit is {}", m_spent, m_what, m_limit));
}

std::string UniqueNames::unique(const std::string& wanted) {
    std::string name = wanted;
    while (!m_uses.try_emplace(name, 1).second) name = fmt::format("{}-{}", wanted, ++m_uses[wanted]);
    return name;
}

}  // namespace duskhorn::import
