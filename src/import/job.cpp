#include "import/job.hpp"

#include <fmt/format.h>

#include "level/message.hpp"

namespace duskhorn::import {

void Job::refuse(const std::filesystem::path& file, std::string message) const {
    diagnostics.add({.file = file, .message = std::move(message)});
    throw Refusal();
}

std::string listed(std::span<const std::string> names) {
    constexpr std::size_t mostListed = 40;
    std::string text;
    for (const std::string& name : names.first(std::min(names.size(), mostListed)))
        text += (text.empty() ? "" : ", ") + quote(name);
    return names.size() > mostListed ? fmt::format("{} and {} more", text, names.size() - mostListed) : text;
}

std::string Namer::unique(const std::string& wanted) {
    std::string name = wanted;
    while (!m_uses.try_emplace(name, 1).second) name = fmt::format("{}-{}", wanted, ++m_uses[wanted]);
    return name;
}

}  // namespace duskhorn::import
