#include "stage/loaded_level.hpp"

#include "json/document.hpp"
#include "level/read.hpp"
#include "scene/check/coverage.hpp"

namespace duskhorn {

std::optional<Stage> loadStage(const std::filesystem::path& level, const std::filesystem::path& stockHero,
                               Diagnostics& diagnostics, const Loading& loading) {
    const auto top = loadDocument(level, diagnostics);
    const auto read = top ? readLevel(*top, diagnostics) : std::nullopt;
    if (!read) return std::nullopt;

    Album album(diagnostics);
    Scene scene = buildScene(*read, album, diagnostics);
    Action action = readAction(*read, stockHero, diagnostics);
    Cast cast(action, album, diagnostics);
    if (loading.alsoCheck) loading.alsoCheck(*read, action);
    if (diagnostics.errorCount() > 0 && !loading.decodesAnyway) return std::nullopt;
    ArtworkCache none;
    Artworks pictures = album.develop(loading.cache ? *loading.cache : none);
    if (diagnostics.errorCount() > 0) return std::nullopt;
    classify(scene, std::move(pictures));
    if (loading.checksCoverage) checkCoverage(*read, scene, diagnostics);
    return Stage{read->name, std::move(scene), std::move(action), std::move(cast)};
}

}  // namespace duskhorn
