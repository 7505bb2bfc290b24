#include "sound/effects/effects.hpp"

#include "sound/dsp/filter.hpp"
#include "sound/dsp/loudness.hpp"
#include "sound/dsp/reverb.hpp"

namespace art::sound {
namespace {

/// Small enough to suit both the plains and the caverns.
constexpr Hall room{0.8, 4000};

/// Hertz below which there is only rumble and offset.
constexpr double lowCut = 40;

/// A tail is cut where it stays this many decibels under the peak.
constexpr double tailFloor = -54;

/// Seconds of silence before and after. Vorbis smears a sound a little both ways, and these give it room.
constexpr double leadIn = 0.006;
constexpr double leadOut = 0.04;

Signal trimmed(Signal sound) {
    const double floor = peakOf(sound) * gainOf(tailFloor);
    while (!sound.empty() && std::abs(sound.back()) < floor) sound.pop_back();
    return faded(std::move(sound), 0.0005, 0.015);
}

}  // namespace

Signal produce(const Effect& effect) {
    Signal sound = effect.make();
    if (effect.room > 0) add(sound, reverberation(sound, room).front(), effect.room);
    Channels mono{layered({{trimmed(highPassed(std::move(sound), lowCut)), 1, leadIn}})};
    mono.front().resize(mono.front().size() + samplesIn(leadOut));
    amplify(mono, gainOf(effect.loudness - greatestLoudness(mono)));
    return mono.front();
}

}  // namespace art::sound
