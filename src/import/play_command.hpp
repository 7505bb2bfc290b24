// The command that plays a level, quoted for a shell.
#pragma once

#include <filesystem>
#include <string>

namespace duskhorn::import {

std::string playCommand(const std::filesystem::path& program, const std::filesystem::path& level);

}  // namespace duskhorn::import
