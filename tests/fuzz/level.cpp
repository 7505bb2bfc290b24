// Any level that loads can be played and planned.
#include "fuzz/input.hpp"
#include "scene/frame/plan.hpp"
#include "stage/loaded_level.hpp"

using namespace duskhorn;

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    Diagnostics diagnostics;
    const auto loaded = loadLevel(saved("level.json", bytes, count), "hero.json", diagnostics,
                                  {.checksCoverage = count % 8 == 0});
    checkMessages(loaded.has_value(), diagnostics);
    if (!loaded) return 0;

    World world = startWorld(loaded->playfield);
    for (int tick = 0; tick < 40; ++tick)
        step(world, loaded->playfield,
             {.right = tick > 10,
              .jumpPressed = tick == 20,
              .up = tick > 30,
              .attackPressed = tick == 25,
              .click = tick == 0 ? std::optional(GridCell{2, 1}) : std::nullopt});
    const RenderState state = interpolate(world, world, 0, loaded->playfield);
    const Viewpoint at = loaded->scene.viewpoint(state.camera, state.seconds, 1);
    std::vector<SortedSprite> list;
    loaded->actionSprites.arrange(state, loaded->playfield, rectAround(at.camera, at.view), list);
    std::vector<WorldSprite> sprites(list.size());
    std::ranges::transform(list, sprites.begin(), &SortedSprite::worldSprite);
    FramePlanner().plan(loaded->scene, at, sprites, Overdraw::Runs, {}, state.body);
    return 0;
}
