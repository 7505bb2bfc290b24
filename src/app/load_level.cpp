#include "app/load_level.hpp"

#include "app/data.hpp"
#include "stage/check_text.hpp"

namespace duskhorn {

std::optional<LoadedLevel> loadLevel(const std::filesystem::path& path, SoundChecker& sounds,
                                     Diagnostics& diagnostics, LoadOptions loading) {
    loading.checksCoverage = true;
    loading.alsoCheck = [&, callers = std::move(loading.alsoCheck)](const Level& level,
                                                                    const Playfield& playfield) {
        sounds.check(playfield, diagnostics);
        Unifont unifont(Unifont::usualFolders(assetFolder()));
        checkText(level, playfield, unifont, diagnostics);
        if (callers) callers(level, playfield);
    };
    return loadStage(path, stockHero(), diagnostics, loading);
}

}  // namespace duskhorn
