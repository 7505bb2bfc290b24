// Running the real program, and other programs, from a test.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "support/sandbox.hpp"

namespace duskhorn {

constexpr std::chrono::seconds usualPatience{30};

/// Asks until the answer is yes. The deadline is long, and only there to end a test that has failed.
bool eventually(const std::function<bool()>& condition, std::chrono::seconds patience = usualPatience);

struct Outcome {
    int status = 0;  ///< The exit status, or 128 plus the signal that ended it.
    std::string out;
    std::string err;
};

class Process {
public:
    Process(std::vector<std::string> command, const std::filesystem::path& folder);
    /// Kills it if it is still running.
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void signal(int number) const;

    /// Throws if it does not end.
    Outcome finish(std::chrono::seconds patience = usualPatience);

private:
    Sandbox m_logs;
    std::optional<pid_t> m_id;
};

/// Runs duskhorn to its end, with the sandbox as its working folder.
Outcome runDuskhorn(const Sandbox& box, std::vector<std::string> arguments);

}  // namespace duskhorn
