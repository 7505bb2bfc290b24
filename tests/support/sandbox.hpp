// A folder of files for one test, gone when the test ends.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "stage/loaded_level.hpp"
#include "support/pictures.hpp"

namespace duskhorn {

std::string readFile(const std::filesystem::path& path);

/// It begins with block.json, an actor who is a green block of 10 × 20 with the stock tuning.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    const std::filesystem::path& folder() const { return m_folder; }
    std::filesystem::path operator/(std::string_view name) const { return m_folder / name; }

    void write(std::string_view name, std::string_view text) const;
    /// The pixels go into the PNG as they are, so their alpha is straight.
    void write(std::string_view name, const Picture& picture) const;

    /// Saves `json` as level.json and loads it, with the block as stock hero. Throws if it is refused.
    LoadedLevel load(std::string_view json) const;
    /// What loading `json` reports, with file names as seen from the folder.
    std::vector<std::string> problems(std::string_view json) const;

private:
    std::filesystem::path m_folder;
};

}  // namespace duskhorn
