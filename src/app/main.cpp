// Reads the command line, and runs the command.
#include <csignal>

#include "app/commands/commands.hpp"
#include "app/report.hpp"
#include "base/message.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int argc, char** argv) {
    using namespace duskhorn;
#ifdef __GLIBC__
    // Left to itself, glibc keeps the memory of each picture that has gone to the graphics card.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // A quota then fails a write as a full disk does, and ends nothing.
#endif
    try {
        const ExitStatus status =
            std::visit([](const auto& chosen) { return run(chosen); }, parseCommandLine(argc, argv));
        if (!std::cout.flush()) throw Failure("cannot write to standard output; is the disk full?");
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        reportError(messageOf(error));
    }
    return static_cast<int>(ExitStatus::BadInput);
}
