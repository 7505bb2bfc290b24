#include "support/render_fixture.hpp"

#include <SFML/Window/Context.hpp>

namespace duskhorn {
namespace {

Stage loadWithContext(const Sandbox& box, std::string_view json) {
    // Never destroyed, so that the driver is not unloaded and loaded again between tests.
    [[maybe_unused]] static const auto* const context = new sf::Context;
    return box.load(json);
}

}  // namespace

Studio::Studio(const Sandbox& box, std::string_view json, Overdraw overdraw)
    : stage(loadWithContext(box, json)), renderer(stage, overdraw), screen(renderer, Pixels::Smooth) {}

Picture Studio::layers(Vec2 camera, double seconds, int scale) {
    return screen.capture(stage.scene.view * scale, {.moment = {camera, seconds, {}}, .showAction = false});
}

Moment Studio::withHeroAt(Vec2 feet) const {
    const World world = worldWithHeroAt(stage.action, feet);
    return momentBetween(world, world, 0, stage.action);
}

Picture Studio::frame(Vec2 feet, int scale) {
    return screen.capture(stage.scene.view * scale, {withHeroAt(feet)});
}

}  // namespace duskhorn
