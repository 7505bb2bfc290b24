// The commands. Each reports what is wrong with its input, and throws for any other failure.
#pragma once

#include "app/options.hpp"

namespace duskhorn {

ExitStatus run(const PlayOptions& options);
ExitStatus run(const ReplayOptions& options);
ExitStatus run(const BenchOptions& options);
ExitStatus run(const ShotOptions& options);
ExitStatus run(const CheckOptions& options);
ExitStatus run(const ImportOptions& options);

/// The command line needed no command.
inline ExitStatus run(ExitStatus status) { return status; }

}  // namespace duskhorn
