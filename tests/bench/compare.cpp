// Runs Duskhorn and each peer in turn on the same scenes, and prints a table of their frame times.
#include <iterator>
#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/data.hpp"
#include "scene/pictures/picture.hpp"
#include "script.hpp"
#include "sheets.hpp"
#include "support/process.hpp"
#include "view/tour.hpp"

namespace duskhorn {
namespace {

struct Settings {
    std::vector<std::filesystem::path> levels;
    std::vector<int> scales{3, 1};
    int frames = 120;
    int rounds = 3;
};

struct Peer {
    std::string name;
    std::vector<std::string> command;
    std::vector<double> times{};  ///< The median of each round.
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at((values.size() - 1) / 2);
}

std::string outputOf(const std::vector<std::string>& command) {
    const Outcome outcome = Process(command, ".").finish(std::chrono::minutes(30));
    if (outcome.status != 0 || (outcome.out.empty() && command[1] != "shot"))
        throw std::runtime_error(command[0] + " failed: " + outcome.err);
    return outcome.out;
}

/// The peers take alpha as files have it.
void saveStraight(Picture picture, const std::filesystem::path& path) {
    for (Color& pixel : picture.pixels)
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b})
            if (pixel.a > 0) *channel = static_cast<std::uint8_t>((*channel * 255 + pixel.a / 2) / pixel.a);
    savePng(picture, path);
}

/// The share of pixels that differ by more than blending's rounding can explain.
double unlikeness(const Picture& a, const Picture& b) {
    if (a.size != b.size) return 1;
    double count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const Color p = a.pixels[i];
        const Color q = b.pixels[i];
        if (std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)}) > 4) ++count;
    }
    return count / static_cast<double>(a.pixels.size());
}

void compare(const std::filesystem::path& level, int scale, const Settings& settings) {
    Diagnostics diagnostics;
    const auto loaded = loadLevel(level, stockHero(), diagnostics);
    if (!loaded) throw std::runtime_error(toString(diagnostics.list().front()));
    const Sandbox box;
    const Script script = scriptFor(loaded->scene, scale, settings.frames);
    writeScript(script, box / "script");
    for (std::size_t i = 0; i < loaded->scene.pictures.size(); ++i)
        saveStraight(loaded->scene.pictures[i]->picture, box / fmt::format("{}.png", i));

    const auto duskhorn = [&](const std::string& command, std::vector<std::string> more) {
        more.insert(more.begin(),
                    {DUSKHORN_PROGRAM, command, level, "--layers-only", fmt::format("--scale={}", scale)});
        return outputOf(more);
    };
    const Vec2 camera = benchCamera(toVec2(loaded->scene.view), settings.frames - 1);
    duskhorn("shot", {"-o", box / "ours.png", fmt::format("--camera={},{}", camera.x, camera.y),
                      fmt::format("--time={}", (settings.frames - 1) / 60.0)});

    std::vector<Peer> peers{{"SFML loop", {SFML_PEER, "loop"}},
                            {"LÖVE", {"love", LOVE_PEER}},
                            {"SDL2 GL", {SDL_PEER, "opengl"}},
                            {"SDL2 software", {SDL_PEER, "software"}},
                            {"Floor", {SFML_PEER, "floor"}}};
    std::vector<double> ours;
    std::vector<double> planning;
    nlohmann::json report;
    for (int round = 0; round < settings.rounds; ++round) {
        report =
            nlohmann::json::parse(duskhorn("bench", {"--json", fmt::format("--frames={}", settings.frames)}));
        ours.push_back(report["median_ms"]);
        planning.push_back(report["planning_ms"]);
        for (Peer& peer : peers) {
            std::vector<std::string> command = peer.command;
            command.insert(command.end(), {box / "script", box / (peer.name + ".png")});
            std::istringstream times(outputOf(command));
            peer.times.push_back(median({std::istream_iterator<double>(times), {}}));
        }
    }

    fmt::print("\n{}, {} layers, {} x {}\n", loaded->name, loaded->scene.layerCount(), script.window.width,
               script.window.height);
    fmt::print("  {:14} {:7.2f} ms   planning {:.2f} ms, overdraw {:.2f}, {:.0f} quads, {:.0f} draw calls\n",
               "Duskhorn", median(ours), median(planning), report["overdraw"].get<double>(),
               report["quads"].get<double>(), report["draw_calls"].get<double>());
    for (const Peer& peer : peers) {
        fmt::print("  {:14} {:7.2f} ms   {:5.2f} x Duskhorn", peer.name, median(peer.times),
                   median(peer.times) / median(ours));
        if (const auto last = box / (peer.name + ".png"); std::filesystem::exists(last))
            fmt::print(", {:.2f}% of pixels differ",
                       100 * unlikeness(decodePicture(last), decodePicture(box / "ours.png")));
        fmt::print("\n");
    }
    std::fflush(stdout);
}

int run(int argc, char** argv) {
    Settings settings;
    CLI::App app("Times Duskhorn beside its peers.", "tests/bench/run");
    app.add_option("LEVEL", settings.levels, "Else the plains, and 13 and 52 generated sheets");
    app.add_option("--scale", settings.scales, "Once for each; else 3 and 1")
        ->allow_extra_args(false)
        ->check(CLI::Range(1, 32));
    app.add_option("--frames", settings.frames, "In each run")->check(CLI::Range(1, 100'000));
    app.add_option("--rounds", settings.rounds, "Runs of each program")->check(CLI::Range(1, 100));
    CLI11_PARSE(app, argc, argv);

    const Sandbox box;
    if (settings.levels.empty())
        settings.levels = {firstLevel(), writeSheets(box, {13}), writeSheets(box, {52})};
    for (const auto& level : settings.levels)
        for (const int scale : settings.scales) compare(level, scale, settings);
    return 0;
}

}  // namespace
}  // namespace duskhorn

int main(int argc, char** argv) try {
    return duskhorn::run(argc, argv);
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
}
