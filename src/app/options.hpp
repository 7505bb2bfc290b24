// The command line, as plain values.
#pragma once

#include <filesystem>
#include <optional>
#include <variant>

#include "base/words.hpp"
#include "overdraw/patch.hpp"
#include "scene/overrides.hpp"
#include "view/fit.hpp"
#include "view/tour.hpp"

namespace duskhorn {

enum class ExitStatus : std::uint8_t { Success = 0, BadInput = 1, BadUsage = 2 };

/// For the command line and the settings file.
inline constexpr auto pixelsNames =
    std::to_array<Named<Pixels>>({{Pixels::Smooth, "smooth"}, {Pixels::Retro, "retro"}});

struct DrawOptions {
    std::filesystem::path level;
    std::optional<int> scale{};
    std::optional<Pixels> pixels{};
    Overdraw overdraw = Overdraw::Runs;
    SceneOverrides overrides{};
    bool layersOnly = false;
    bool verbose = false;
};

struct WindowOptions : DrawOptions {
    bool fullscreen = false;
    bool vsync = true;
    bool mute = false;
};

struct PlayOptions : WindowOptions {
    std::optional<TourPath> tour{};  ///< With this, the camera roams and the hero stands still.
    bool title = false;              ///< Begins with the title screen.
    std::optional<std::filesystem::path> record{};
};

struct ReplayOptions {
    std::filesystem::path file;
    bool json = false;
    PlayOptions watching;
};

struct CheckOptions {
    std::vector<std::filesystem::path> levels;
    bool strict = false;
    bool sizes = false;
    bool json = false;
};

struct BenchOptions : WindowOptions {
    int frames = 600;
    bool json = false;
};

struct ShotOptions : DrawOptions {
    std::filesystem::path output;
    std::optional<Vec2> camera;
    std::optional<Vec2> player;
    double seconds = 0;
};

struct ImportOptions {
    std::filesystem::path source;
    std::filesystem::path output;
    bool force = false;
    std::filesystem::path program;  ///< As it was started, for the command that plays the level.
};

/// A command to run, or the status to end with once help, the version or a usage error is printed.
using Request = std::variant<PlayOptions, ReplayOptions, BenchOptions, ShotOptions, CheckOptions,
                             ImportOptions, ExitStatus>;

Request parseCommandLine(int argc, const char* const* argv);

}  // namespace duskhorn
