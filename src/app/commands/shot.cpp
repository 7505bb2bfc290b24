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

    const Stage& stage = level.stage();
    const World world =
        options.player ? worldWithHeroAt(stage.action, *options.player) : startWorld(stage.action);
    Moment moment = momentBetween(world, world, 0, stage.action);
    moment.camera = options.camera.value_or(moment.camera);
    moment.seconds = options.seconds;

    Renderer renderer(stage, options.overdraw);
    Screen screen(renderer, options.pixels.value_or(Pixels::Smooth));
    const Size size = stage.scene.view * options.scale.value_or(1);
    savePng(screen.capture(size, {.moment = moment, .showAction = !options.layersOnly}), options.output);
    CostSheet costs;
    costs.add(stage.scene, renderer.plan());
    if (options.verbose) std::cout << toString(costs);
    return ExitStatus::Success;
}

}  // namespace duskhorn
