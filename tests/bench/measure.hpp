// Runs the program once, under a cap on memory and time, and says what that cost.
#pragma once

#include <sstream>

#include <fmt/format.h>

#include "support/process.hpp"

namespace duskhorn {

struct Measured {
    Outcome outcome;
    double seconds = 0;
    double megabytes = 0;  ///< Resident, at the most.

    std::string cost() const { return fmt::format("{:5.2f} s {:4.0f} MB", seconds, megabytes); }
};

/// The cap is 6 GB of address space and a minute.
inline Measured measure(const Sandbox& box, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"prlimit", "--as=6000000000", "timeout", "60", "/usr/bin/time",
                                         "-qo", "cost", "-f", "%e %M", DUSKHORN_PROGRAM});
    Measured run{Process(arguments, box.folder()).finish(std::chrono::seconds(90))};
    std::istringstream(readFile(box / "cost")) >> run.seconds >> run.megabytes;
    run.megabytes /= 1'024;
    return run;
}

/// `item(i)` for each i below `count`, with commas between.
inline std::string listOf(int count, const std::function<std::string(int)>& item) {
    std::string list;
    for (int i = 0; i < count; ++i) list += (i > 0 ? "," : "") + item(i);
    return list;
}

inline std::string listOf(int count, const std::string& item) {
    return listOf(count, [&](int) { return item; });
}

}  // namespace duskhorn
