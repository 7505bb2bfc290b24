#include "import/level_paths.hpp"

#include "import/json_text.hpp"
#include "level/message.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

/// Through any links, since that is how `..` is followed.
fs::path realFolderOf(const fs::path& path) {
    std::error_code error;
    return fs::weakly_canonical(fs::absolute(path, error).parent_path(), error);
}

}  // namespace

LevelPaths::LevelPaths(const Job& job) : m_job(&job), m_folder(realFolderOf(job.request.level)) {}

const std::string& LevelPaths::of(const fs::path& path) {
    const auto [known, isNew] = m_written.try_emplace(path.native());
    if (!isNew) return known->second;
    const std::string written =
        (realFolderOf(path) / path.filename()).lexically_proximate(m_folder).generic_string();
    std::string unquoted = written;
    std::erase(unquoted, '"');
    if (printable(unquoted) != unquoted)
        m_job->refuse(path,
                      "a level cannot name a path that has a backslash or a control code in it, or that "
                      "is not UTF-8; rename it");
    return known->second = json::text(written);
}

}  // namespace duskhorn::import
