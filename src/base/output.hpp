// Writing files so that nothing is lost. All of these throw a Failure that names the file and the cause.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "base/file_kind.hpp"

namespace duskhorn {

/// The rule for every output that a user names. It may be new or empty, or replace a file of its own `kind`.
/// It never replaces one of the command's `inputs`, by any path or link, or a read-only file.
/// Ask before the work is begun, and again once the inputs are known.
void checkOutput(const std::filesystem::path& path, FileKind kind,
                 const std::set<std::filesystem::path>& inputs = {});

/// `writeWhole`, unless what is at `path` by now is of another kind.
void writeOutput(const std::filesystem::path& path, FileKind kind, std::string_view bytes);

/// Writes through any link, and never over a read-only file. Whatever fails, even the power, `path` holds all
/// of the old file or all of the new.
void writeWhole(const std::filesystem::path& path, std::string_view bytes);

/// The first name of a number between these two that no file or link has.
std::filesystem::path unusedName(const std::string& before, const std::string& after);

}  // namespace duskhorn
