// Files on the disk: reading one, why it cannot be read, and whether it has changed.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace duskhorn {

/// Why `path` is not an ordinary file that can be opened, if it is not.
std::optional<std::string> whyUnreadable(const std::filesystem::path& path);

/// `; did you mean "…"?` if there is a file whose path from `folder` is spelt nearly as `wanted` is.
std::string suggestFile(const std::filesystem::path& folder, const std::filesystem::path& wanted);

/// The message for a file that `namer` names as `wanted` and that cannot be read, calling it the `what`.
std::optional<std::string> whyUnusable(std::string_view what, const std::filesystem::path& wanted,
                                       const std::filesystem::path& namer);

/// As much of an ordinary file as can be read, up to `most` bytes.
std::string readStart(const std::filesystem::path& path, std::uintmax_t most);

/// Differs whenever a file is written, replaced, made or removed.
using FileStamp = std::array<std::int64_t, 4>;

FileStamp stampOf(const std::filesystem::path& path);

/// Files as they were just before they were read. They need not exist.
class FileWatch {
public:
    void note(const std::filesystem::path& path);
    /// Notes the other's files too, as they are now.
    void alsoWatch(const FileWatch& other);
    std::set<std::filesystem::path> paths() const;

    /// True once a file has changed, and all have then been left alone since the last call. Editors
    /// save in several steps, and the wait lets most of them finish.
    bool hasSettledOnChange();

private:
    struct Stamps {
        FileStamp whenRead;
        FileStamp lastSeen;
    };

    std::map<std::filesystem::path, Stamps> m_files;
};

}  // namespace duskhorn
