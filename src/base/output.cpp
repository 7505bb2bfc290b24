#include "base/output.hpp"

#include <cerrno>
#include <cstdio>
#include <random>
#include <utility>

#include <fmt/format.h>

#include "base/message.hpp"
#include "base/paths.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace duskhorn {
namespace {

namespace fs = std::filesystem;

Failure cannotWrite(const fs::path& path, std::string_view cause) {
    return Failure(fmt::format("cannot write {}: {}", quote(path.string()), cause));
}

std::string lastError() { return std::generic_category().message(errno); }

#ifdef _WIN32
bool syncFile(std::FILE* file) { return _commit(_fileno(file)) == 0; }
void syncFolder(const fs::path& /*folder*/) {}
bool mayWrite(const fs::path& file) { return _waccess(file.c_str(), 2) == 0; }
#else
/// Some disks have no such thing as a sync, and say so.
bool syncFile(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP; }

/// So that the rename lasts too. If this fails, a power cut leaves the old file, which is whole.
void syncFolder(const fs::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
}

bool mayWrite(const fs::path& file) { return access(file.c_str(), W_OK) == 0; }
#endif

/// A rename needs only the folder's leave, and root needs none, so the file's own marks are asked.
bool isReadOnly(const fs::path& file, fs::perms marks) {
    constexpr auto anyWriter = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (marks & anyWriter) == fs::perms::none || !mayWrite(file);
}

/// A new file beside the one that it will replace. It is removed unless it takes that place.
class TemporaryFile {
public:
    explicit TemporaryFile(const fs::path& path) : m_asGiven(path), m_target(realPath(path)) {
        std::error_code error;
        const fs::file_status old = fs::status(m_target, error);
        if (!fs::status_known(old)) throw cannotWrite(path, error.message());
        if (fs::exists(old) && !fs::is_regular_file(old))
            throw cannotWrite(path, "it is not an ordinary file");
        if (fs::exists(old) && isReadOnly(m_target, old.permissions()))
            throw cannotWrite(path, "it is read-only");

        m_path = m_target.parent_path() / fmt::format(".duskhorn-{:08x}.tmp", std::random_device{}());
        m_file = std::fopen(m_path.string().c_str(), "wbx");
        if (!m_file) throw cannotWrite(path, errno == ENOENT ? "its folder does not exist" : lastError());
        // A private file stays private. This fails only where the disk keeps no permissions.
        if (fs::exists(old)) fs::permissions(m_path, old.permissions(), error);
    }
    ~TemporaryFile() {
        if (m_file) std::fclose(m_file);
        std::error_code ignored;
        fs::remove(m_path, ignored);
    }
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;

    void replaceTarget(std::string_view bytes) {
        if (std::fwrite(bytes.data(), 1, bytes.size(), m_file) != bytes.size() || std::fflush(m_file) != 0 ||
            !syncFile(m_file) || std::fclose(std::exchange(m_file, nullptr)) != 0)
            throw cannotWrite(m_asGiven, lastError());
        std::error_code error;
        fs::rename(m_path, m_target, error);
        if (error) throw cannotWrite(m_asGiven, error.message());
        syncFolder(m_target.parent_path());
    }

private:
    fs::path m_asGiven;
    fs::path m_target;
    fs::path m_path;
    std::FILE* m_file = nullptr;
};

void checkKind(const fs::path& path, FileKind kind) {
    std::error_code error;
    if (!fs::exists(path, error) || fs::is_empty(path, error)) return;
    if (const FileKind found = kindOfFile(path); found != kind)
        throw cannotWrite(path,
                          fmt::format("it is {}, and {} replaces only its own kind; choose another name",
                                      nameOf(found), nameOf(kind)));
}

}  // namespace

void checkOutput(const fs::path& path, FileKind kind, const std::set<fs::path>& inputs) {
    const TemporaryFile trial(path);
    std::error_code error;
    for (const fs::path& input : inputs)
        if (fs::equivalent(input, path, error))
            throw cannotWrite(path, fmt::format("this command reads it{}; choose another name",
                                                input == path ? "" : ", as " + quote(input.string())));
    checkKind(path, kind);
}

void writeOutput(const fs::path& path, FileKind kind, std::string_view bytes) {
    TemporaryFile file(path);
    checkKind(path, kind);
    file.replaceTarget(bytes);
}

void writeWhole(const fs::path& path, std::string_view bytes) { TemporaryFile(path).replaceTarget(bytes); }

fs::path unusedName(const std::string& before, const std::string& after) {
    std::error_code error;
    for (int number = 1;; ++number)
        if (fs::path name = fmt::format("{}{}{}", before, number, after);
            !fs::exists(fs::symlink_status(name, error)))
            return name;
}

}  // namespace duskhorn
