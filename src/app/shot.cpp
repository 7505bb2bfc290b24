#include <iostream>

#include "app/commands.hpp"
#include "render/screen.hpp"
#include "scene/cost.hpp"
#include "scene/save_png.hpp"

namespace duskhorn {

void run(const ShotOptions& options, Stage& stage) {
    const World world =
        options.player ? worldWithHeroAt(stage.action, *options.player) : startWorld(stage.action);
    Moment moment = momentBetween(world, world, 0, stage.action);
    moment.camera = options.camera.value_or(moment.camera);
    moment.seconds = options.seconds;

    Renderer renderer(stage, options.overdraw);
    Screen screen(renderer, stage.scene.view, options.pixels);
    const Size size = stage.scene.view * options.scale.value_or(1);
    savePng(screen.capture(size, {.moment = moment, .showAction = !options.layersOnly}), options.output);
    if (!options.verbose) return;
    CostSheet costs;
    costs.add(stage.scene, renderer.plan());
    std::cout << toString(costs);
}

}  // namespace duskhorn
