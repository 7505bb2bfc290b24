#include "scene/load_scene.hpp"

#include "json/document.hpp"
#include "level/read.hpp"
#include "scene/check/coverage.hpp"

namespace duskhorn {

std::optional<Scene> loadScene(const std::filesystem::path& path, Diagnostics& diagnostics,
                               const SceneOptions& options) {
    const auto top = loadDocument(path, diagnostics);
    const auto level = top ? readLevel(*top, diagnostics) : std::nullopt;
    if (!level) return std::nullopt;

    PictureSet pictureSet(diagnostics);
    Scene scene = buildScene(*level, pictureSet, diagnostics);
    if (options.readRest) options.readRest(*level, pictureSet);
    if (diagnostics.errorCount() > 0 && !options.decodesAnyway) return std::nullopt;

    PictureCache none;
    LoadedPictures pictures = pictureSet.decodeAll(options.cache ? *options.cache : none);
    if (diagnostics.errorCount() > 0) return std::nullopt;
    attachPictures(scene, std::move(pictures));
    if (options.checksCoverage) checkCoverage(*level, scene, diagnostics);
    return scene;
}

}  // namespace duskhorn
