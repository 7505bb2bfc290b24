#include "stage/loaded_level.hpp"

#include "scene/load_scene.hpp"
#include "sim/load/read.hpp"
#include "stage/check_text.hpp"

namespace duskhorn {

std::optional<LoadedLevel> loadLevel(const std::filesystem::path& path,
                                     const std::filesystem::path& stockHero, Diagnostics& diagnostics,
                                     const LoadOptions& options) {
    std::string name;
    Playfield playfield;
    std::optional<ActionSprites> sprites;
    const auto readAction = [&](const Level& level, PictureSet& pictureSet) {
        name = level.name;
        playfield = readPlayfield(level, stockHero, diagnostics);
        sprites.emplace(playfield, pictureSet, diagnostics);
        if (options.sounds) options.sounds->check(playfield, diagnostics);
        if (options.unifont) checkText(level, playfield, *options.unifont, diagnostics);
        if (options.onRead) options.onRead(playfield);
    };
    auto scene = loadScene(path, diagnostics,
                           {options.cache, options.checksCoverage, options.decodesAnyway, readAction});
    if (!scene) return std::nullopt;
    return LoadedLevel{std::move(name), std::move(*scene), std::move(playfield), std::move(*sprites)};
}

}  // namespace duskhorn
