// How a level names a file: by a path from the level's own folder.
#pragma once

#include "import/context.hpp"

namespace duskhorn::import {

class LevelPaths {
public:
    explicit LevelPaths(const ImportContext& context);

    /// As JSON. Refuses a path that a level cannot hold.
    const std::string& of(const std::filesystem::path& path);

private:
    const ImportContext* m_context;
    std::filesystem::path m_folder;
    std::map<std::filesystem::path::string_type, std::string> m_written;
};

}  // namespace duskhorn::import
