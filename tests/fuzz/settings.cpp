// Whatever is in the files of settings and progress, what is read of it comes back whole from a save.
#include "app/saves.hpp"
#include "fuzz/input.hpp"

using namespace duskhorn;

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    const std::filesystem::path file = saved("saved.json", bytes, count);
    Saves given(file, file);
    Saves again("./settings.json", "./progress.json");
    const Settings settings = given.loadSettings();
    again.saveChange(again.loadSettings(), settings);
    require(again.loadSettings() == settings);
    if (const auto progress = given.loadProgress()) {
        again.save(*progress);
        require(again.loadProgress().value().keys == progress->keys);
    }
    return 0;
}
