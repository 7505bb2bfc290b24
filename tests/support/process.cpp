#include "support/process.hpp"

#include <chrono>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace duskhorn {

bool eventually(const std::function<bool()>& condition, std::chrono::seconds patience) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(patience > usualPatience ? 200ms : 2ms);
    }
    return true;
}

Process::Process(std::vector<std::string> command, const std::filesystem::path& folder) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });

    // The game's settings and progress go in its working folder, and its sound nowhere.
    setenv("XDG_CONFIG_HOME", std::filesystem::absolute(folder / "config").c_str(), /*replace=*/1);
    setenv("XDG_DATA_HOME", std::filesystem::absolute(folder / "data").c_str(), /*replace=*/1);
    setenv("ALSOFT_DRIVERS", "null", /*replace=*/0);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (m_logs / "out").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (m_logs / "err").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    pid_t id = 0;
    const int error = posix_spawnp(&id, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + command[0]);
    m_id = id;
}

Process::~Process() {
    if (!m_id) return;
    kill(*m_id, SIGKILL);
    waitpid(*m_id, nullptr, 0);
}

void Process::signal(int number) const { kill(m_id.value(), number); }

Outcome Process::finish(std::chrono::seconds patience) {
    int status = 0;
    if (!eventually([&] { return waitpid(m_id.value(), &status, WNOHANG) != 0; }, patience))
        throw std::runtime_error("the program did not end");
    m_id.reset();
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), readFile(m_logs / "out"),
            readFile(m_logs / "err")};
}

Outcome runDuskhorn(const Sandbox& box, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), DUSKHORN_PROGRAM);
    return Process(std::move(arguments), box.folder()).finish();
}

}  // namespace duskhorn
