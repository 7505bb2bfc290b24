#include "app/data.hpp"

namespace duskhorn {

const std::filesystem::path& dataFolder() {
    static const std::filesystem::path folder = [] {
        std::error_code error;
        const auto program = std::filesystem::read_symlink("/proc/self/exe", error);
        const auto installed = (program.parent_path() / DUSKHORN_INSTALLED_DATA).lexically_normal();
        // A build folder may lie anywhere, even beside an older installation.
        const bool isInstalled = !error && program.parent_path() != DUSKHORN_BUILD_DIR &&
                                 std::filesystem::exists(installed, error);
        return isInstalled ? installed : std::filesystem::path(DUSKHORN_SOURCE_DIR);
    }();
    return folder;
}

}  // namespace duskhorn
