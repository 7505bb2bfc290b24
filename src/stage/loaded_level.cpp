#include "stage/loaded_level.hpp"

#include "json/document.hpp"
#include "level/read.hpp"
#include "scene/check/coverage.hpp"
#include "sim/load/read.hpp"

namespace duskhorn {

std::optional<LoadedLevel> loadStage(const std::filesystem::path& level,
                                     const std::filesystem::path& stockHero, Diagnostics& diagnostics,
                                     const LoadOptions& loading) {
    const auto top = loadDocument(level, diagnostics);
    const auto read = top ? readLevel(*top, diagnostics) : std::nullopt;
    if (!read) return std::nullopt;

    PictureSet pictureSet(diagnostics);
    Scene scene = buildScene(*read, pictureSet, diagnostics);
    Playfield playfield = readPlayfield(*read, stockHero, diagnostics);
    ActionSprites actionSprites(playfield, pictureSet, diagnostics);
    if (loading.alsoCheck) loading.alsoCheck(*read, playfield);
    if (diagnostics.errorCount() > 0 && !loading.decodesAnyway) return std::nullopt;
    PictureCache none;
    LoadedPictures pictures = pictureSet.decodeAll(loading.cache ? *loading.cache : none);
    if (diagnostics.errorCount() > 0) return std::nullopt;
    attachPictures(scene, std::move(pictures));
    if (loading.checksCoverage) checkCoverage(*read, scene, diagnostics);
    return LoadedLevel{read->name, std::move(scene), std::move(playfield), std::move(actionSprites)};
}

}  // namespace duskhorn
