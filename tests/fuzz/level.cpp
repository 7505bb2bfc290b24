// Any level that loads can be played and planned.
#include "fuzz/input.hpp"
#include "scene/frame/plan.hpp"
#include "stage/loaded_level.hpp"

using namespace duskhorn;

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    Diagnostics diagnostics;
    const auto stage = loadStage(saved("level.json", bytes, count), "hero.json", diagnostics,
                                 {.checksCoverage = count % 8 == 0});
    checkMessages(stage.has_value(), diagnostics);
    if (!stage) return 0;

    World world = startWorld(stage->action);
    for (int tick = 0; tick < 40; ++tick)
        step(world, stage->action,
             {.right = tick > 10,
              .jumpPressed = tick == 20,
              .up = tick > 30,
              .attackPressed = tick == 25,
              .click = tick == 0 ? std::optional(GridCell{2, 1}) : std::nullopt});
    const Moment moment = momentBetween(world, world, 0, stage->action);
    const Viewpoint at = stage->scene.viewpoint(moment.camera, moment.seconds, 1);
    std::vector<Placed> list;
    stage->cast.arrange(moment, stage->action, rectAround(at.camera, at.view), list);
    std::vector<Standee> standees(list.size());
    std::ranges::transform(list, standees.begin(), &Placed::standee);
    FramePlanner().plan(stage->scene, at, standees, Overdraw::Runs, {}, moment.body);
    return 0;
}
