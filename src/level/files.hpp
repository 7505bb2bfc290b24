// Files on the disk: why one cannot be read, whether it has changed, and writing one whole.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace duskhorn {

/// From UTF-8, with either kind of slash.
std::filesystem::path toPath(std::string_view written);

/// Why `path` is not an ordinary file that can be opened, if it is not.
std::optional<std::string> whyUnreadable(const std::filesystem::path& path);

/// `; did you mean "…"?` if there is a file whose path from `folder` is spelt nearly as `wanted` is.
std::string suggestFile(const std::filesystem::path& folder, const std::filesystem::path& wanted);

/// The message for a file that `namer` names as `written` and that cannot be read, calling it the `what`.
std::optional<std::string> whyUnusable(std::string_view what, std::string_view written,
                                       const std::filesystem::path& namer);

/// The first name of a number between these two that no file has.
std::filesystem::path unusedName(const std::string& before, const std::string& after);

/// Throws, naming the cause, unless `writeWhole` can be expected to work.
void checkWritable(const std::filesystem::path& path);

/// Throws if it fails, and then whatever was at `path` is untouched.
void writeWhole(const std::filesystem::path& path, std::string_view bytes);

/// Differs whenever a file is written, replaced, made or removed.
using FileStamp = std::array<std::int64_t, 4>;

FileStamp stampOf(const std::filesystem::path& path);

/// Files as they were just before they were read. They need not exist.
class FileWatch {
public:
    void note(const std::filesystem::path& path);
    /// Notes the other's files too, as they are now.
    void alsoWatch(const FileWatch& other);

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
