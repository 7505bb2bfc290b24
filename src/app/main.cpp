// Reads the command line, and runs the command.
#include "app/commands.hpp"
#include "app/report.hpp"

int main(int argc, char** argv) {
    using namespace duskhorn;
    try {
        return static_cast<int>(
            std::visit([](const auto& chosen) { return run(chosen); }, parseCommandLine(argc, argv)));
    } catch (const std::exception& error) {
        reportError(error.what());
        return static_cast<int>(ExitStatus::BadInput);
    }
}
