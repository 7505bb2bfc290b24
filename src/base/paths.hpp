// The one way from a path in a file to the file that it means, and back. It is the system's own way:
// after a link to a folder, `..` leads to the parent of the folder that is linked to.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace duskhorn {

/// From UTF-8, with either kind of slash.
std::filesystem::path toPath(std::string_view written);

/// The file that `namer` means by `wanted`, spelt with no needless `.` or `..`. It starts from the folder of
/// `namer`. If that is a link with no such file beside it, it starts beside the file that is linked to.
std::filesystem::path resolve(const std::filesystem::path& namer, const std::filesystem::path& wanted);

/// The same for every path and link that leads to one file, which need not exist yet.
std::filesystem::path realPath(const std::filesystem::path& path);

/// With only its folder made real, since the names in a linked file start beside the link.
std::filesystem::path inRealFolder(const std::filesystem::path& path);

/// What to write in a file in `folder` to name `file`.
std::filesystem::path pathFrom(const std::filesystem::path& folder, const std::filesystem::path& file);

/// Whether `toPath` gives it back from JSON text: it is UTF-8, with no backslash or control code.
bool canBeText(const std::filesystem::path& path);

/// As JSON for `Node::storedPath`: text if it can be, and else the list of its bytes.
std::string toStoredPath(const std::filesystem::path& path);

}  // namespace duskhorn
