#include <chrono>
#include <iostream>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/controls.hpp"
#include "app/live_level.hpp"
#include "app/platform/display.hpp"
#include "app/platform/window.hpp"
#include "json/writer.hpp"
#include "render/screen.hpp"
#include "scene/frame/cost.hpp"

namespace duskhorn {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

struct Results {
    Size window;
    std::vector<double> frameTimes;  ///< In milliseconds.
    double planningTime = 0;         ///< Of all the frames, in milliseconds.
    CostTable costs;

    double frames() const { return static_cast<double>(frameTimes.size()); }
    double mean() const { return std::accumulate(frameTimes.begin(), frameTimes.end(), 0.0) / frames(); }

    /// This share of the frames took no longer than the result. The times must be sorted.
    double percentile(double share) const {
        return frameTimes[static_cast<std::size_t>(std::ceil(share * frames())) - 1];
    }
};

/// The hero keeps pace with the camera.
Frame benchFrame(int number, World& world, const LoadedLevel& loaded, const BenchOptions& options) {
    const Vec2 camera = benchCamera(toVec2(loaded.scene.view), number);
    world.hero.ground.x = camera.x;
    RenderState state = interpolate(world, world, 0, loaded.playfield);
    state.camera = camera;
    state.seconds = static_cast<double>(number) / ticksPerSecond;
    return {.state = state, .showAction = !options.layersOnly};
}

Results measure(const BenchOptions& options, const LoadedLevel& loaded) {
    GameWindow window("Benchmark - Duskhorn", loaded.scene.view, options);
    Renderer renderer(loaded, options.overdraw);
    Screen screen(renderer, options.pixels.value_or(Pixels::Smooth));
    Controls controls;
    World world = startWorld(loaded.playfield);
    // The driver builds its shaders at the first draw. That must not count toward a frame's time.
    screen.draw(window.get(), benchFrame(0, world, loaded, options));

    Results results;
    results.window = sizeOf(window.get());
    Clock::time_point last = Clock::now();
    for (int number = 0; number < options.frames; ++number) {
        screen.draw(window.get(), benchFrame(number, world, loaded, options));
        window.get().display();
        results.planningTime += Milliseconds(renderer.planningTime()).count();
        results.costs.add(loaded.scene, renderer.plan());

        bool quit = false;
        while (const auto event = window.pollEvent()) quit = controls.handle(*event) == Command::Quit || quit;
        const Clock::time_point now = Clock::now();
        results.frameTimes.push_back(Milliseconds(now - std::exchange(last, now)).count());
        if (quit) break;
    }
    std::ranges::sort(results.frameTimes);
    return results;
}

std::string toJson(const Results& results, bool withLayers) {
    const Cost total = results.costs.total();
    JsonValue json = JsonValue::object({{"frames", results.frameTimes.size()},
                                        {"width", results.window.width},
                                        {"height", results.window.height},
                                        {"mean_ms", results.mean()},
                                        {"median_ms", results.percentile(0.5)},
                                        {"p99_ms", results.percentile(0.99)},
                                        {"planning_ms", results.planningTime / results.frames()},
                                        {"overdraw", results.costs.overdraw()},
                                        {"quads", total.quads},
                                        {"draw_calls", total.drawCalls}});
    JsonValue layers = JsonValue::list();
    for (const auto& [name, cost] : results.costs.rows())
        layers.add(JsonValue::object({{"name", name},
                                      {"pixels", cost.pixels},
                                      {"quads", cost.quads},
                                      {"draw_calls", cost.drawCalls}}));
    if (withLayers) json.set("layers", layers);
    return json.forStandardOutput();
}

std::string toTable(const Results& results, bool withLayers) {
    const Cost total = results.costs.total();
    return (withLayers ? toString(results.costs) + '\n' : "") +
           fmt::format(
               "{} frames at {} x {}\n"
               "frame time  mean {:.2f} ms, median {:.2f} ms, 99th percentile {:.2f} ms\n"
               "planning    {:.3f} ms\n"
               "overdraw    {:.2f}\n"
               "quads       {:.0f}\n"
               "draw calls  {:.1f}\n",
               results.frames(), results.window.width, results.window.height, results.mean(),
               results.percentile(0.5), results.percentile(0.99), results.planningTime / results.frames(),
               results.costs.overdraw(), total.quads, total.drawCalls);
}

}  // namespace

ExitStatus run(const BenchOptions& options) {
    LiveLevel level(options);
    if (!level.open(options.level)) return ExitStatus::BadInput;
    requireDisplay();
    const QuietSfml quiet;
    const Results results = measure(options, level.loaded());
    std::cout << (options.json ? toJson : toTable)(results, options.verbose);
    return ExitStatus::Success;
}

}  // namespace duskhorn
