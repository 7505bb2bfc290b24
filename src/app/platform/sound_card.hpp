// The sound card, through SFML.
#pragma once

#include <memory>

#include "audio/sound_device.hpp"

namespace duskhorn {

/// Null if there is no sound card. SFML's objects would seem to work without one, but can then hang. The
/// audio libraries' own messages are kept off the terminal.
std::unique_ptr<SoundDevice> openSoundCard();

}  // namespace duskhorn
