// Loudness in LUFS, weighted for the ear after ITU-R BS.1770. Mono counts as played on both speakers.
#pragma once

#include "sound/dsp/signal.hpp"

namespace art::sound {

/// Over the whole sound, leaving out its silences and its quietest stretches.
double integratedLoudness(const Channels& channels);

/// Over the loudest 200 ms, which is about as long as the ear sums a short sound.
double greatestLoudness(const Channels& channels);

}  // namespace art::sound
