#include "app/platform/system.hpp"

#include <csignal>
#include <cstdlib>

namespace duskhorn {
namespace {

namespace fs = std::filesystem;

volatile std::sig_atomic_t interrupted = 0;

fs::path userFile(const char* variable, const char* underHome, std::string_view name) {
    const auto folder = [](const char* named) {
        const char* const value = std::getenv(named);
        return value && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
    };
    if (!folder(variable).empty()) return folder(variable) / "duskhorn" / name;
    if (!folder("HOME").empty()) return folder("HOME") / underHome / "duskhorn" / name;
    return folder("APPDATA").empty() ? fs::path() : folder("APPDATA") / "duskhorn" / name;
}

}  // namespace

fs::path userConfigFile(std::string_view name) { return userFile("XDG_CONFIG_HOME", ".config", name); }

fs::path userDataFile(std::string_view name) { return userFile("XDG_DATA_HOME", ".local/share", name); }

void catchSignals() {
    const auto end = [](int) { interrupted = 1; };
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, end);
#ifdef SIGHUP
    for (const int number : {SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU}) std::signal(number, end);
    // Under nohup, the game keeps running.
    for (const int number : {SIGHUP, SIGPIPE})
        if (std::signal(number, end) == SIG_IGN) std::signal(number, SIG_IGN);
#endif
}

bool wasInterrupted() { return interrupted != 0; }

}  // namespace duskhorn
