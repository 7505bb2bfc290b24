#include "render/stage.hpp"

#include "level/document.hpp"
#include "level/read_level.hpp"

namespace duskhorn {

std::optional<Stage> loadStage(const std::filesystem::path& level, const std::filesystem::path& stockHero,
                               Diagnostics& diagnostics) {
    const auto top = loadDocument(level, diagnostics);
    const auto read = top ? readLevel(*top, diagnostics) : std::nullopt;
    if (!read) return std::nullopt;

    Album album(diagnostics);
    Scene scene = buildScene(*read, album, diagnostics);
    Action action = readAction(*read, stockHero, diagnostics);
    Cast cast(action, album, diagnostics);
    // Decoding is the slow part, so a level that is already refused is spared it.
    if (diagnostics.errorCount() > 0) return std::nullopt;
    std::vector<Picture> pictures = album.develop();
    if (diagnostics.errorCount() > 0) return std::nullopt;
    classify(scene, pictures);
    return Stage{read->name, std::move(scene), std::move(action), std::move(cast), std::move(pictures)};
}

}  // namespace duskhorn
