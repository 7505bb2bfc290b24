// The commands, each on a stage that has loaded and with a display at hand. They throw if they fail.
#pragma once

#include "app/options.hpp"
#include "render/stage.hpp"

namespace duskhorn {

void run(const PlayOptions& options, Stage& stage);
void run(const BenchOptions& options, Stage& stage);
void run(const ShotOptions& options, Stage& stage);

}  // namespace duskhorn
