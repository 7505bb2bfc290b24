// What a tick of the rules costs, with more and more enemies all in view and on the attack.
#include <benchmark/benchmark.h>

#include "app/data.hpp"
#include "stage/loaded_level.hpp"

namespace duskhorn {
namespace {

void tick(benchmark::State& state) {
    Diagnostics diagnostics;
    const Playfield playfield =
        loadLevel(dataFolder() / "levels/caverns.json", stockHero(), diagnostics).value().playfield;
    // The longest gallery, so that they have room.
    constexpr Vec2 hall{3200, 832};
    World start = worldWithHeroAt(playfield, hall);
    start.hero.invulnerableTicks = INT32_MAX;
    start.actors.clear();
    for (int i = 0; std::ssize(start.actors) < state.range(0); ++i)
        if (const int kind = i % static_cast<int>(playfield.kinds.size());
            playfield.spec(kind).role() == Role::Enemy)
            addActor(start, playfield, kind, hall + Vec2{i * 7 % 360 - 160.0, 0}, playfield.floor);

    World world = start;
    for ([[maybe_unused]] auto round : state) {
        if (world.tick == 600) world = start;
        step(world, playfield, {});
    }
}

BENCHMARK(tick)->Arg(10)->Arg(100)->Arg(1'000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace duskhorn

BENCHMARK_MAIN();
