#include "app/load_level.hpp"

#include "app/data.hpp"
#include "stage/check_text.hpp"

namespace duskhorn {

std::optional<Stage> loadLevel(const std::filesystem::path& path, SoundChecker& sounds,
                               Diagnostics& diagnostics, Loading loading) {
    loading.checksCoverage = true;
    loading.alsoCheck = [&, callers = std::move(loading.alsoCheck)](const Level& level,
                                                                    const Action& action) {
        sounds.check(action, diagnostics);
        Unifont unifont(Unifont::usualFolders(assetFolder()));
        checkText(level, action, unifont, diagnostics);
        if (callers) callers(level, action);
    };
    return loadStage(path, stockHero(), diagnostics, loading);
}

}  // namespace duskhorn
