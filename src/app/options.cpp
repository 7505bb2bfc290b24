#include "app/options.hpp"

#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/data.hpp"
#include "app/report.hpp"
#include "base/limits.hpp"
#include "base/message.hpp"

namespace duskhorn {
namespace {

constexpr int largestScale = 32;
constexpr int mostFrames = 1'000'000;

constexpr auto overdrawNames = std::to_array<Named<Overdraw>>(
    {{Overdraw::Off, "off"}, {Overdraw::Cells, "cells"}, {Overdraw::Runs, "runs"}});
constexpr auto tourPathNames = std::to_array<Named<TourPath>>(
    {{TourPath::Bounce, "bounce"}, {TourPath::Wrap, "wrap"}, {TourPath::Orbit, "orbit"}});

/// CLI11's own range check lets "nan" through.
double parseNumber(const std::string& option, const std::string& text, Range range) {
    double value = 0;
    std::istringstream in(text);
    if (!(in >> value) || !(in >> std::ws).eof() || !range.contains(value))
        throw CLI::ValidationError(option, fmt::format("needs a number from {} to {}, not {}", range.least,
                                                       range.most, quote(text)));
    return value;
}

void addPoint(CLI::App& command, const std::string& name, std::optional<Vec2>& point,
              const std::string& help) {
    const auto read = [&point, name](const std::string& text) {
        const auto comma = text.find(',');
        if (comma == std::string::npos) throw CLI::ValidationError(name, "needs X,Y, not " + quote(text));
        point = Vec2{parseNumber(name, text.substr(0, comma), limits::position),
                     parseNumber(name, text.substr(comma + 1), limits::position)};
    };
    command.add_option_function<std::string>(name, read, help)->type_name("X,Y");
}

template <class Target, class Enum, std::size_t N>
void addChoice(CLI::App& command, const std::string& name, Target& target,
               const std::array<Named<Enum>, N>& table, const std::string& help) {
    const auto choose = [&target, table](const std::string& word) {
        target = std::ranges::find(table, word, &Named<Enum>::word)->value;
    };
    std::vector<std::string> words;
    for (const std::string_view word : wordsOf(table)) words.emplace_back(word);
    command.add_option_function<std::string>(name, choose, help)
        ->transform(CLI::IsMember(words, CLI::ignore_case))
        ->option_text(fmt::format("{}", fmt::join(words, "|")));
}

template <class Target>
void addCount(CLI::App& command, const std::string& name, Target& target, Range range,
              const std::string& help) {
    const auto read = [&target, name, range](const std::string& text) {
        const double value = parseNumber(name, text, range);
        if (value != std::floor(value))
            throw CLI::ValidationError(name, "needs a whole number, not " + quote(text));
        target = static_cast<int>(value);
    };
    command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void addNumber(CLI::App& command, const std::string& name, double& target, Range range,
               const std::string& label, const std::string& help) {
    const auto read = [&target, name, range](const std::string& text) {
        target = parseNumber(name, text, range);
    };
    command.add_option_function<std::string>(name, read, help)->type_name(label);
}

void addDrawOptions(CLI::App& command, DrawOptions& options) {
    addCount(command, "--scale", options.scale, {1, largestScale}, "Output pixels for each of the level's");
    addChoice(command, "--pixels", options.pixels, pixelsNames,
              "smooth (the default): layers glide in output pixels; retro: they step in the level's");
    addChoice(command, "--overdraw", options.overdraw, overdrawNames,
              "Paint every layer whole, only the cells that show, or (the default) those cells joined");
    addCount(command, "--layers", options.overrides.layers, {0, limits::layers},
             "Drop the nearest layers, or repeat them all at new coefficients");
    command.add_option("--hide", options.overrides.hidden, "Leave out the layers of this name")
        ->allow_extra_args(false)
        ->option_text("NAME");
    addNumber(command, "--alpha", options.overrides.alpha, {0, 1}, "A",
              "The opacity, 0 to 1, of each picture or tile that is not wholly opaque");
    command.add_flag("--layers-only", options.layersOnly, "Leave out the action");
    command.add_flag("-v,--verbose", options.verbose, "Print pixels, pieces and draw calls for each layer");
}

void addWindowOptions(CLI::App& command, WindowOptions& options) {
    addDrawOptions(command, options);
    command.add_flag("--fullscreen", options.fullscreen, "Start in fullscreen");
    command.add_flag_callback(
        "--no-vsync", [&options] { options.vsync = false; }, "Draw as fast as possible");
    command.add_flag("--mute", options.mute, "Play no sound");
}

CLI::App& addCommand(CLI::App& app, const std::string& name, DrawOptions& options, const std::string& help) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.add_option("LEVEL", options.level, "The level's JSON file")->required()->type_name("");
    return command;
}

void addShotOptions(CLI::App& command, ShotOptions& options) {
    const auto isPng = [](const std::string& path) {
        return lowerCase(path).ends_with(".png") ? "" : "needs a name that ends in .png, not " + quote(path);
    };
    command.add_option("-o,--output", options.output, "The picture to write")
        ->required()
        ->check(isPng)
        ->type_name("OUT.png");
    addPoint(command, "--camera", options.camera,
             "The camera, even outside the level; else it follows the hero");
    addPoint(command, "--player", options.player, "The hero's feet; else the level's start");
    addNumber(command, "--time", options.seconds, limits::seconds, "S", "Seconds of drift; else 0");
    addDrawOptions(command, options);
}

CLI::App& addImportCommand(CLI::App& app, ImportOptions& options) {
    CLI::App& command =
        *app.add_subcommand("import", "Make a level from a folder of pictures or a Tiled map");
    command.add_option("SOURCE", options.source, "The folder, or the map in TMX or JSON")
        ->required()
        ->type_name("");
    command.add_option("-o,--output", options.output, "The level to write")->required()->type_name("LEVEL");
    command.add_flag("--force", options.force,
                     "Replace the level, and the pictures made for it, if they exist");
    return command;
}

}  // namespace

Request parseCommandLine(int argc, const char* const* argv) {
    CLI::App app("Duskhorn, a parallax side-scroller. With no command, it shows the title screen.",
                 "duskhorn");
    app.set_version_flag("--version", "duskhorn " DUSKHORN_VERSION);
    app.footer("The game's own levels are in " + printable((dataFolder() / "levels").string()));
    app.require_subcommand(0, 1);

    PlayOptions play;
    play.level = firstLevel();
    addWindowOptions(app, play);
    CLI::App& playCommand = addCommand(app, "play", play, "Play a level, reloading it as it is edited");
    playCommand
        .add_option_function<std::string>(
            "--record", [&play](const std::string& file) { play.record = file; },
            "Save the input of each tick, for replay")
        ->type_name("FILE");
    addWindowOptions(playCommand, play);

    PlayOptions tour;
    tour.tour = TourPath::Bounce;
    CLI::App& tourCommand = addCommand(app, "tour", tour, "Let the camera roam a level by itself");
    addChoice(tourCommand, "--path", tour.tour, tourPathNames,
              "To and fro (the default), on past the level's end for ever, or on both axes");
    addWindowOptions(tourCommand, tour);

    ShotOptions shot;
    CLI::App& shotCommand = addCommand(app, "shot", shot, "Save one frame of a level as a PNG");
    addShotOptions(shotCommand, shot);

    BenchOptions bench;
    bench.vsync = false;
    CLI::App& benchCommand = addCommand(app, "bench", bench, "Time a level's frames in a window");
    addCount(benchCommand, "--frames", bench.frames, {1, mostFrames}, "How many; else 600");
    benchCommand.add_flag("--json", bench.json, "Print the figures as JSON");
    addWindowOptions(benchCommand, bench);

    CheckOptions check;
    CLI::App& checkCommand =
        *app.add_subcommand("check", "Find what would go wrong in a level, or in any behind its doors");
    checkCommand.add_option("LEVEL", check.levels, "The levels' JSON files")->required()->type_name("");
    checkCommand.add_flag("--strict", check.strict, "Fail on warnings too");
    checkCommand.add_flag("--sizes", check.sizes,
                          "Print the size that each layer needs, and the size that it has");
    checkCommand.add_flag("--json", check.json, "Print it all as JSON");

    ReplayOptions replay;
    CLI::App& replayCommand = *app.add_subcommand("replay", "Run recorded input");
    replayCommand.add_option("FILE", replay.file, "What play --record saved")->required()->type_name("");
    replayCommand.add_flag("--json", replay.json, "Draw nothing, and print the end state");
    addWindowOptions(replayCommand, replay.watching);

    ImportOptions importing;
    importing.program = argc > 0 ? argv[0] : "duskhorn";
    const CLI::App& importCommand = addImportCommand(app, importing);

    try {
        app.parse(argc, argv);
        play.title = app.get_subcommands().empty();
        if (play.title || playCommand.parsed()) return play;
        // Before the command, an option would be taken for the bare game's, and lost.
        if (!app.parse_order().empty())
            throw CLI::ValidationError(
                app.parse_order().front()->get_name(),
                "write options after " + quote(app.get_subcommands().front()->get_name()));
        if (tourCommand.parsed()) return tour;
        if (benchCommand.parsed()) return bench;
        if (checkCommand.parsed()) return check;
        if (replayCommand.parsed()) return replay;
        if (importCommand.parsed()) return importing;
        return shot;
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitStatus::Success;
    } catch (const CLI::ParseError& error) {
        reportError(fmt::format("{}; see duskhorn --help", error.what()));
        return ExitStatus::BadUsage;
    }
}

}  // namespace duskhorn
