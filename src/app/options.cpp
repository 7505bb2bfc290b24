#include "app/options.hpp"

#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/data.hpp"
#include "app/report.hpp"
#include "level/limits.hpp"
#include "level/message.hpp"

namespace duskhorn {
namespace {

constexpr int largestScale = 32;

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

void addDrawOptions(CLI::App& command, DrawOptions& options) {
    command.add_option("--scale", options.scale, "Output pixels for each of the level's")
        ->check(CLI::Range(1, largestScale))
        ->option_text("N");
    const auto setPixels = [&options](const std::string& word) {
        options.pixels = word == "retro" ? Pixels::Retro : Pixels::Smooth;
    };
    command
        .add_option_function<std::string>("--pixels", setPixels,
                                          "smooth (the default): layers glide in output pixels; "
                                          "retro: they step in the level's")
        ->transform(CLI::IsMember({"smooth", "retro"}, CLI::ignore_case))
        ->option_text("smooth|retro");
}

void addPlayOptions(CLI::App& command, PlayOptions& options) {
    addDrawOptions(command, options);
    command.add_flag("--fullscreen", options.fullscreen, "Start in fullscreen");
    command.add_flag_callback(
        "--no-vsync", [&options] { options.vsync = false; }, "Draw as fast as possible");
}

void addLevel(CLI::App& command, DrawOptions& options) {
    command.add_option("LEVEL", options.level, "The level's JSON file")->required()->type_name("");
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
    const auto setTime = [&options](const std::string& text) {
        options.seconds = parseNumber("--time", text, limits::seconds);
    };
    command.add_option_function<std::string>("--time", setTime, "Seconds of drift; else 0")->type_name("S");
    command.add_flag("--layers-only", options.layersOnly, "Leave out the hero and the props");
}

}  // namespace

std::variant<PlayOptions, ShotOptions, ExitStatus> parseCommandLine(int argc, const char* const* argv) {
    PlayOptions play;
    play.level = firstLevel();
    ShotOptions shot;

    CLI::App app("Duskhorn, a parallax side-scroller. With no command, it plays the plains.", "duskhorn");
    app.set_version_flag("--version", "duskhorn " DUSKHORN_VERSION);
    app.require_subcommand(0, 1);
    addPlayOptions(app, play);

    CLI::App& playCommand = *app.add_subcommand("play", "Play a level");
    addLevel(playCommand, play);
    addPlayOptions(playCommand, play);

    CLI::App& shotCommand = *app.add_subcommand("shot", "Save one frame of a level as a PNG");
    addLevel(shotCommand, shot);
    addShotOptions(shotCommand, shot);
    addDrawOptions(shotCommand, shot);

    try {
        app.parse(argc, argv);
        if (!shotCommand.parsed()) return play;
        // Before the command, an option would be taken for the bare game's, and lost.
        if (!app.parse_order().empty())
            throw CLI::ValidationError(app.parse_order().front()->get_name(), "write options after \"shot\"");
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
