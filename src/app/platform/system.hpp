// What the game needs of the operating system: the user's folders, and signals.
#pragma once

#include <filesystem>
#include <string_view>

namespace duskhorn {

/// A file in the game's own folder under XDG_CONFIG_HOME or XDG_DATA_HOME, or under their usual defaults.
/// The path is empty if the user has no home folder.
std::filesystem::path userConfigFile(std::string_view name);
std::filesystem::path userDataFile(std::string_view name);

/// From now on, a signal that would end the program only makes `wasInterrupted` true.
void catchSignals();
bool wasInterrupted();

}  // namespace duskhorn
