// The command line, as plain values.
#pragma once

#include <filesystem>
#include <optional>
#include <variant>

#include "view/fit.hpp"

namespace duskhorn {

enum class ExitStatus : std::uint8_t { Success = 0, BadInput = 1, BadUsage = 2 };

struct DrawOptions {
    std::filesystem::path level;
    std::optional<int> scale{};
    Pixels pixels = Pixels::Smooth;
};

struct PlayOptions : DrawOptions {
    bool fullscreen = false;
    bool vsync = true;
};

struct ShotOptions : DrawOptions {
    std::filesystem::path output;
    std::optional<Vec2> camera;
    std::optional<Vec2> player;
    double seconds = 0;
    bool layersOnly = false;
};

/// A command to run, or the status to end with once help, the version or a usage error is printed.
std::variant<PlayOptions, ShotOptions, ExitStatus> parseCommandLine(int argc, const char* const* argv);

}  // namespace duskhorn
