#include "base/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <vector>

#include <fmt/format.h>
#include <sys/stat.h>

#include "base/message.hpp"
#include "base/paths.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> nearName(const fs::path& folder, const fs::path& name) {
    constexpr std::size_t mostCompared = 5'000;
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error);
         !error && entry != fs::directory_iterator() && names.size() < mostCompared; entry.increment(error))
        names.push_back(entry->path().filename().string());
    std::ranges::sort(names);  // So that a tie has the same answer on every disk.

    const std::vector<std::string_view> known(names.begin(), names.end());
    if (const auto near = nearest(name.string(), known)) return *near;
    const auto sameStem =
        std::ranges::find(names, name.stem(), [](const fs::path& other) { return other.stem(); });
    return sameStem == names.end() ? std::nullopt : std::optional<fs::path>(*sameStem);
}

}  // namespace

std::optional<std::string> whyUnreadable(const fs::path& path) {
    std::error_code error;
    const auto status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) return "there is no such file";
    if (error) return error.message();
    if (fs::is_directory(status)) return "it is a folder, not a file";
    // Opening a pipe would wait for a writer.
    if (!fs::is_regular_file(status)) return "it is a pipe or a device, not an ordinary file";
    if (!std::ifstream(path)) return std::generic_category().message(errno);
    if (fs::is_empty(path, error)) return "the file is empty";
    return std::nullopt;
}

std::string suggestFile(const fs::path& folder, const fs::path& wanted) {
    std::error_code error;
    fs::path found;
    for (const fs::path& part : wanted) {
        const fs::path here = (folder.empty() ? "." : folder) / found;
        const auto next = fs::exists(here / part, error) ? part : nearName(here, part);
        if (!next) return {};
        found /= *next;
    }
    if (found == wanted || !fs::is_regular_file(folder / found, error)) return {};
    const bool onlyCase = lowerCase(found.string()) == lowerCase(wanted.string());
    return fmt::format("; did you mean {}?{}", quote(found.generic_string()),
                       onlyCase ? " Letter case counts" : "");
}

std::optional<std::string> whyUnusable(std::string_view what, const fs::path& wanted, const fs::path& namer) {
    const auto cause = whyUnreadable(resolve(namer, wanted));
    if (!cause) return std::nullopt;
    return fmt::format("cannot use the {} {}: {}{}", what, quote(wanted.generic_string()), *cause,
                       suggestFile(namer.parent_path(), wanted));
}

std::string readStart(const fs::path& path, std::uintmax_t most) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    std::string bytes(error ? 0 : std::min(size, most), '\0');
    std::ifstream file(path, std::ios::binary);
    bytes.resize(static_cast<std::size_t>(file.read(bytes.data(), std::ssize(bytes)).gcount()));
    return bytes;
}

FileStamp stampOf(const fs::path& path) {
    struct stat status{};
    if (stat(path.string().c_str(), &status) != 0) return {};
    std::error_code error;
    // A copy may keep its source's time and length, but not its inode or its time of change.
    std::int64_t changed = status.st_ctime;
#ifdef __linux__
    changed = changed * 1'000'000'000 + status.st_ctim.tv_nsec;
#endif
    return {static_cast<std::int64_t>(fs::last_write_time(path, error).time_since_epoch().count()),
            status.st_size, static_cast<std::int64_t>(status.st_ino), changed};
}

void FileWatch::note(const fs::path& path) {
    if (m_files.contains(path)) return;
    const FileStamp stamp = stampOf(path);
    m_files.try_emplace(path, Stamps{stamp, stamp});
}

void FileWatch::alsoWatch(const FileWatch& other) {
    for (const auto& entry : other.m_files) note(entry.first);
}

std::set<fs::path> FileWatch::paths() const {
    std::set<fs::path> all;
    for (const auto& entry : m_files) all.insert(entry.first);
    return all;
}

bool FileWatch::hasSettledOnChange() {
    bool changed = false;
    bool settled = true;
    for (auto& [path, stamps] : m_files) {
        const FileStamp now = stampOf(path);
        changed = changed || now != stamps.whenRead;
        settled = settled && now == stamps.lastSeen;
        stamps.lastSeen = now;
    }
    return changed && settled;
}

}  // namespace duskhorn
