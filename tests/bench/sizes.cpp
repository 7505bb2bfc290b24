// Times each command and both libraries, on inputs of a usual size and of ten times that: sizes [PART OF A
// NAME]
#include <iostream>

#include <SFML/OpenGL.hpp>
#include <nlohmann/json.hpp>

#include "app/data.hpp"
#include "measure.hpp"
#include "parallax/offscreen_target.hpp"
#include "parallax/scenery.hpp"
#include "sheets.hpp"
#include "view/tour.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr int frames = 60;

struct Load {
    std::string_view name;
    std::vector<int> amounts;
    std::function<fs::path(const Sandbox&, int)> write;
};

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

fs::path saved(const Sandbox& box, std::string_view name, const std::string& text) {
    fs::create_directory_symlink(assetFolder(), box / "assets");
    box.write(name, text);
    return box / name;
}

/// Spread evenly, a hundred pixels apart, over a square.
std::string scattered(int count, std::string_view keys) {
    const auto side = static_cast<int>(std::sqrt(count));
    return listOf(count, [&](int i) {
        return fmt::format(R"({{{}, "position": [{}, {}]}})", keys, 50 + i % side * 100, 50 + i / side * 100);
    });
}

std::string squareOfTiles(int cells, std::string_view sizeAndSet) {
    const auto side = static_cast<int>(std::sqrt(cells));
    return fmt::format(
        R"({{{}, "rows": [{}]}})", sizeAndSet, listOf(side, [&](int row) {
            return '[' +
                   listOf(side, [&](int column) { return std::to_string(1 + (row * 7 + column * 3) % 8); }) +
                   ']';
        }));
}

std::vector<Load> levels() {
    const auto level = [](std::string_view form, std::string (*part)(int, std::string_view),
                          std::string_view keys) {
        return [=](const Sandbox& box, int count) {
            return saved(box, "level.json",
                         fmt::format(R"({{"clear": "#123", {}}})",
                                     fmt::format(fmt::runtime(form), part(count, keys))));
        };
    };
    return {
        {"layers", {1, 20, 200}, [](const Sandbox& box, int count) { return writeSheets(box, {count}); }},
        {"soft layers",
         {5, 50},
         [](const Sandbox& box, int count) { return writeSheets(box, {.count = count, .softRows = 60}); }},
        {"4K sheets",
         {2, 20},
         [](const Sandbox& box, int count) { return writeSheets(box, {count, {3840, 2160}}); }},
        {"sprites, tall",
         {10'000, 100'000},
         level(R"("size": [40000, 40000], "background": [{{"parallax": 1, "sprites": [{}]}}])", scattered,
               R"("image": "assets/title/icon.png")")},
        {"props",
         {100, 10'000, 100'000},
         level(
             R"("size": [40000, 40000], "action": {{"ground": "plane", "start": [320, 180], "props": [{}]}})",
             scattered, R"("image": "assets/title/icon.png", "base": [9, 9], "fade": true)")},
        {"actors",
         {1'000, 10'000, 100'000},
         level(
             R"("size": [40000, 40000], "action": {{"ground": "plane", "start": [320, 180], "enemies": [{}]}})",
             scattered, R"("actor": "assets/creatures/hound.json")")},
        {"tile cells",
         {1'000'000, 10'000'000},
         level(R"("background": [{{"parallax": 1, "tiles": {}}}])", squareOfTiles,
               R"("size": [32, 32], "tilesets": [{"image": "assets/caverns/rock.png"}])")},
        {"isometric cells",
         {100'000, 1'000'000},
         level(R"("action": {{"ground": "isometric", "grid": {{"floor": {}}}}})", squareOfTiles,
               R"("size": [80, 40], "tilesets": [{"image": "assets/vault/floors.png"}])")},
    };
}

/// The library's load, and its mean frame on a texture of this size.
std::string timeScenery(const fs::path& level, Size size) {
    Clock::time_point start = Clock::now();
    Scenery scenery(level);
    const double loading = millisecondsSince(start) / 1'000;
    OffscreenTarget film;
    sf::RenderTarget& target = film.open(size);
    for (int frame = -1; frame < frames; ++frame) {
        if (frame == 0) start = Clock::now();
        const Vec2 camera = benchCamera(toVec2(scenery.viewSize()), frame);
        scenery.drawBackground(target, camera);
        scenery.drawForeground(target, camera);
        glFinish();
    }
    return fmt::format("{:5.2f} s {:6.2f} ms", loading, millisecondsSince(start) / frames);
}

Measured mustRun(const Sandbox& box, const std::vector<std::string>& arguments) {
    Measured run = measure(box, arguments);
    if (run.outcome.status != 0) throw std::runtime_error(arguments.front() + " failed: " + run.outcome.err);
    return run;
}

void timeLevel(const std::string& name, const Sandbox& box, const fs::path& level) {
    const auto view = Scenery(level).viewSize();
    const int scale = std::max(1, 720 / view.height);
    const Measured bench = mustRun(box, {"bench", level, "--json", fmt::format("--scale={}", scale),
                                         fmt::format("--frames={}", frames)});
    const auto report = nlohmann::json::parse(bench.outcome.out);
    box.write("minute.json", fmt::format(R"({{"level": {}, "input": [[3600, "r"]]}})",
                                         nlohmann::json(level.string()).dump()));
    fmt::print("{:24} | {} | {} | {:6.2f} ms {:5.2f} ms | {} | {}\n", name,
               mustRun(box, {"check", level}).cost(), mustRun(box, {"shot", level, "-o", "out.png"}).cost(),
               report["median_ms"].get<double>(), report["planning_ms"].get<double>(),
               mustRun(box, {"replay", "minute.json", "--json"}).cost(), timeScenery(level, view * scale));
    std::fflush(stdout);
}

void timeImports() {
    for (const int side : {1'000, 3'162}) {
        const Sandbox box;
        saved(box, "map.tmx",
              fmt::format(
                  R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="32" tileheight="32">
            <tileset firstgid="1" tilewidth="32" tileheight="32"><image source="assets/caverns/rock.png"/></tileset>
            <layer width="{0}" height="{0}"><data encoding="csv">{1}</data></layer></map>)",
                  side, listOf(side * side, [](int i) { return std::to_string(i % 9); })));
        fmt::print("import, a map of {0} x {0}: {1}\n", side,
                   mustRun(box, {"import", "map.tmx", "-o", "out.json"}).cost());
    }
    // A checkpoint on each floor of a tower, with room for the hero on none: the longest search for free
    // space.
    for (const int floors : {250, 4'000}) {
        const Sandbox box;
        saved(box, "map.tmx",
              fmt::format(
                  R"(<map orientation="orthogonal" width="1" height="{0}" tilewidth="16" tileheight="16">
            <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="assets/caverns/rock.png"/>
            <tile id="0" type="solid"/><tile id="1" type="checkpoint"/></tileset>
            <layer width="1" height="{0}"><data encoding="csv">{1}</data></layer></map>)",
                  4 * floors, listOf(floors, [](int) { return std::string("1,0,0,2"); })));
        fmt::print("import, a tower of {} floors: {}\n", floors,
                   mustRun(box, {"import", "map.tmx", "-o", "out.json"}).cost());
    }
    for (const int count : {5, 50}) {
        const Sandbox box;
        const Sandbox pack;
        fs::remove(pack / "block.png");
        writeSheets(pack, {count, {1920, 1080}});
        fmt::print("import, {} pictures of 1920 x 1080: {}\n", count,
                   mustRun(box, {"import", pack.folder(), "-o", "out.json"}).cost());
    }
}

void timeViewMath() {
    constexpr int calls = 10'000'000;
    const Clock::time_point start = Clock::now();
    double sum = 0;
    for (int i = 0; i < calls; ++i)
        sum += place({.parallax = {0.3, 0.1}}, {.camera = {0.7 * i, 180}, .view = {640, 360}}).pixel.x;
    fmt::print("view math, placing a layer: {:.0f} ns (sum {:.0f})\n", millisecondsSince(start) * 1e6 / calls,
               sum);
}

void run(std::string_view wanted) {
    const auto isWanted = [&](std::string_view name) { return name.contains(wanted); };
    fmt::print("{:24} | {:15} | {:15} | {:18} | {:15} | {}\n", "", "check", "shot", "frame, planning",
               "replay, 1 min", "Scenery: load, frame");
    for (const std::string name : {"plains", "caverns", "court", "vault", "citadel"})
        if (isWanted(name)) timeLevel(name, Sandbox(), dataFolder() / "levels" / (name + ".json"));
    for (const Load& load : levels()) {
        for (const int amount : isWanted(load.name) ? load.amounts : std::vector<int>()) {
            const Sandbox box;
            timeLevel(fmt::format("{} {}", amount, load.name), box, load.write(box, amount));
        }
    }
    if (isWanted("import")) timeImports();
    if (isWanted("view math")) timeViewMath();
}

}  // namespace
}  // namespace duskhorn

int main(int argc, char** argv) try {
    duskhorn::run(argc > 1 ? argv[1] : "");
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
}
