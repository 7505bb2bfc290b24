#include "import/context.hpp"

#include <fmt/format.h>

namespace duskhorn::import {

void ImportContext::fail(const std::filesystem::path& file, std::string message) const {
    diagnostics.add({.file = file, .message = std::move(message)});
    throw ImportAborted();
}

std::string UniqueNames::unique(const std::string& wanted) {
    std::string name = wanted;
    while (!m_uses.try_emplace(name, 1).second) name = fmt::format("{}-{}", wanted, ++m_uses[wanted]);
    return name;
}

}  // namespace duskhorn::import
