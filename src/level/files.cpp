#include "level/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <vector>

#include <fmt/format.h>
#include <sys/stat.h>

#include "level/message.hpp"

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

std::runtime_error cannotWrite(const fs::path& path, const std::string& cause) {
    return std::runtime_error(fmt::format("cannot write {}: {}", quote(path.string()), cause));
}

/// A new file beside the one that it will replace. It is removed unless it takes that place.
class Draft {
public:
    explicit Draft(const fs::path& path) : m_asGiven(path) {
        std::error_code error;
        m_target = fs::weakly_canonical(path, error);  // Through a link, not over it.
        if (error) throw cannotWrite(path, error.message());
        if (fs::exists(m_target) && !fs::is_regular_file(m_target))
            throw cannotWrite(path, "it is not an ordinary file");

        m_path = m_target.parent_path() / fmt::format(".duskhorn-{:08x}.tmp", std::random_device{}());
        m_out.open(m_path, std::ios::binary);
        if (!m_out)
            throw cannotWrite(
                path, errno == ENOENT ? "its folder does not exist" : std::generic_category().message(errno));
        // A private file stays private. This fails only where the disk keeps no permissions.
        if (fs::exists(m_target)) fs::permissions(m_path, fs::status(m_target).permissions(), error);
    }
    ~Draft() {
        std::error_code ignored;
        fs::remove(m_path, ignored);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    void finish(std::string_view bytes) {
        m_out << bytes;
        m_out.close();
        std::error_code error(m_out ? 0 : errno, std::generic_category());
        if (m_out) fs::rename(m_path, m_target, error);
        if (error || !m_out) throw cannotWrite(m_asGiven, error.message());
    }

private:
    fs::path m_asGiven;
    fs::path m_target;
    fs::path m_path;
    std::ofstream m_out;
};

}  // namespace

fs::path toPath(std::string_view written) {
    std::u8string portable(written.begin(), written.end());
    std::ranges::replace(portable, u8'\\', u8'/');
    return portable;
}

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

std::optional<std::string> whyUnusable(std::string_view what, std::string_view written,
                                       const fs::path& namer) {
    const fs::path wanted = toPath(written);
    const auto cause = whyUnreadable(namer.parent_path() / wanted);
    if (!cause) return std::nullopt;
    return fmt::format("cannot use the {} {}: {}{}", what, quote(written), *cause,
                       suggestFile(namer.parent_path(), wanted));
}

fs::path unusedName(const std::string& before, const std::string& after) {
    for (int number = 1;; ++number)
        if (fs::path name = fmt::format("{}{}{}", before, number, after); !fs::exists(name)) return name;
}

void checkWritable(const fs::path& path) { const Draft trial(path); }

void writeWhole(const fs::path& path, std::string_view bytes) { Draft(path).finish(bytes); }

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
    const FileStamp stamp = stampOf(path);
    m_files.try_emplace(path, Stamps{stamp, stamp});
}

void FileWatch::alsoWatch(const FileWatch& other) {
    for (const auto& entry : other.m_files) note(entry.first);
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
