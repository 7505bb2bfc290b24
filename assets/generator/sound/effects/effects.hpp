// The sound effects, listed by the file that makes them.
#pragma once

#include <string_view>

#include "sound/dsp/signal.hpp"

namespace art::sound {

struct Effect {
    std::string_view name;
    Signal (*make)();
    double loudness = -16;  ///< In LUFS over its loudest 200 ms. The music averages -18.
    double room = 0.1;      ///< How much reverberation it carries.
};

using Effects = std::vector<Effect>;

Effects heroEffects();
Effects creatureEffects();
Effects objectEffects();

/// The finished effect: in its room, at its loudness, and starting and ending at zero.
Signal produce(const Effect& effect);

}  // namespace art::sound
