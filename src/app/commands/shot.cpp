#include <iostream>

#include "app/commands/commands.hpp"
#include "app/live_level.hpp"
#include "app/platform/display.hpp"
#include "base/output.hpp"
#include "render/screen.hpp"
#include "scene/frame/cost.hpp"
#include "scene/pictures/picture.hpp"

namespace duskhorn {

ExitStatus run(const ShotOptions& options) {
    checkOutput(options.output, FileKind::Png, {options.level});
    LiveLevel level(options);
    if (!level.open(options.level)) return ExitStatus::BadInput;
    checkOutput(options.output, FileKind::Png, level.files());
    requireDisplay();
    const QuietSfml quiet;

    const LoadedLevel& loaded = level.loaded();
    const World world =
        options.player ? worldWithHeroAt(loaded.playfield, *options.player) : startWorld(loaded.playfield);
    RenderState state = interpolate(world, world, 0, loaded.playfield);
    state.camera = options.camera.value_or(state.camera);
    state.seconds = options.seconds;

    Renderer renderer(loaded, options.overdraw);
    Screen screen(renderer, options.pixels.value_or(Pixels::Smooth));
    const Size size = loaded.scene.view * options.scale.value_or(1);
    savePng(screen.capture(size, {.state = state, .showAction = !options.layersOnly}), options.output);
    CostTable costs;
    costs.add(loaded.scene, renderer.plan());
    if (options.verbose) std::cout << toString(costs);
    return ExitStatus::Success;
}

}  // namespace duskhorn
