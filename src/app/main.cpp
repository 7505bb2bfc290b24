// Reads the command line, loads the level, makes sure of a display, and runs the command.
#include <iostream>

#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/data.hpp"
#include "app/display.hpp"
#include "app/report.hpp"

namespace duskhorn {
namespace {

void checkScale(Size view, int scale) {
    try {
        if (scale > 1) checkPictureSize(view * scale);
    } catch (const PictureError& error) {
        throw std::runtime_error(
            fmt::format("--scale {} makes too large a picture of this level: {}", scale, error.what()));
    }
}

ExitStatus carryOut(ExitStatus status) { return status; }

template <class Options>
ExitStatus carryOut(const Options& options) {
    Diagnostics diagnostics;
    auto stage = loadStage(options.level, stockHero(), diagnostics);
    for (const Diagnostic& diagnostic : diagnostics.list()) std::cerr << toString(diagnostic) << '\n';
    if (!stage) return ExitStatus::BadInput;

    vary(stage->scene, options.variation);
    checkScale(stage->scene.view, options.scale.value_or(1));
    requireDisplay();
    const QuietSfml quiet;
    run(options, *stage);
    return ExitStatus::Success;
}

}  // namespace
}  // namespace duskhorn

int main(int argc, char** argv) {
    using namespace duskhorn;
    try {
        const auto command = parseCommandLine(argc, argv);
        return static_cast<int>(std::visit([](const auto& chosen) { return carryOut(chosen); }, command));
    } catch (const std::exception& error) {
        reportError(error.what());
        return static_cast<int>(ExitStatus::BadInput);
    }
}
