// Writing Ogg Vorbis files.
#pragma once

#include <filesystem>

#include "sound/dsp/signal.hpp"

namespace art::sound {

/// Returns the file as a player will decode it. Throws std::runtime_error, and leaves any old file as it was,
/// if the sound would clip or the file cannot be written whole.
Channels writeOgg(const Channels& channels, const std::filesystem::path& path);

}  // namespace art::sound
