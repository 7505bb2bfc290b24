#include "support/render_fixture.hpp"

#include <SFML/Window/Context.hpp>

namespace duskhorn {
namespace {

LoadedLevel loadWithContext(const Sandbox& box, std::string_view json) {
    // Never destroyed, so that the driver is not unloaded and loaded again between tests.
    [[maybe_unused]] static const auto* const context = new sf::Context;
    return box.load(json);
}

}  // namespace

RenderFixture::RenderFixture(const Sandbox& box, std::string_view json, Overdraw overdraw)
    : loaded(loadWithContext(box, json)), renderer(loaded, overdraw), screen(renderer, Pixels::Smooth) {}

Picture RenderFixture::layers(Vec2 camera, double seconds, int scale) {
    return screen.capture(loaded.scene.view * scale, {.state = {camera, seconds, {}}, .showAction = false});
}

RenderState RenderFixture::withHeroAt(Vec2 feet) const {
    const World world = worldWithHeroAt(loaded.playfield, feet);
    return interpolate(world, world, 0, loaded.playfield);
}

Picture RenderFixture::frame(Vec2 feet, int scale) {
    return screen.capture(loaded.scene.view * scale, {withHeroAt(feet)});
}

}  // namespace duskhorn
