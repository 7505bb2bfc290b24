#include "import/level_paths.hpp"

#include "base/paths.hpp"
#include "import/json_text.hpp"

namespace duskhorn::import {

namespace fs = std::filesystem;

LevelPaths::LevelPaths(const ImportContext& context)
    : m_context(&context), m_folder(realPath(context.request.level).parent_path()) {}

const std::string& LevelPaths::of(const fs::path& path) {
    const auto [known, isNew] = m_written.try_emplace(path.native());
    if (!isNew) return known->second;
    const fs::path written = pathFrom(m_folder, path);
    if (!canBeText(written))
        m_context->fail(path,
                        "a level cannot name a path that has a backslash or a control code in it, or that "
                        "is not UTF-8; rename it");
    return known->second = json::text(written.generic_string());
}

}  // namespace duskhorn::import
