#include "sound/music/mix.hpp"

#include "sound/dsp/filter.hpp"
#include "sound/dsp/loudness.hpp"

namespace art::sound {
namespace {

/// In LUFS. Only a reference for the seats' levels: the finished mix is measured and scaled again.
constexpr double melodyLoudness = -20;

/// Hertz below which there is only rumble and offset.
constexpr double lowCut = 28;

/// Sets the seeds of a doubled part's second player apart from all others.
constexpr int secondPlayer = 100000;

void addPanned(Channels& stereo, const Signal& sound, double pan, double start) {
    add(stereo[0], sound, std::cos((pan + 1) * pi / 4), start);
    add(stereo[1], sound, std::sin((pan + 1) * pi / 4), start);
}

void addStereo(Channels& stereo, const Channels& sound, double gain) {
    for (std::size_t side = 0; side < 2; ++side) add(stereo[side], sound[side], gain);
}

void send(Signal& bus, const Channels& sound, double gain) {
    if (gain == 0) return;
    for (const Signal& side : sound) add(bus, side, gain / std::numbers::sqrt2);
}

/// The whole score, and every tail that outlasts it.
Channels mixDown(const Score& score) {
    const std::size_t length = samplesIn(score.seconds() + longestTail + 1);  // Saves growing part by part.
    Channels stereo(2, Signal(length));
    Signal toHall(length);
    Signal toEcho(length);
    for (const Part& part : score.parts()) {
        const Channels dry = perform(part);
        addStereo(stereo, dry, 1);
        send(toHall, dry, part.seat.reverb);
        send(toEcho, dry, part.seat.echo);
    }
    const Channels repeats = echoes(toEcho, score.echoDelay());
    addStereo(stereo, repeats, 1);
    send(toHall, repeats, 0.5);
    addStereo(stereo, reverberation(toHall, score.hall()), 1);
    for (Signal& side : stereo) side = highPassed(std::move(side), lowCut);
    return stereo;
}

}  // namespace

Channels perform(const Part& part) {
    double end = 0;
    for (const Note& note : part.notes) end = std::max(end, note.start + note.seconds);
    Channels stereo(2, Signal(samplesIn(end + longestTail)));
    for (Note note : part.notes) {
        addPanned(stereo, part.instrument(note), part.seat.doubled ? -0.85 : part.seat.pan, note.start);
        if (!part.seat.doubled) continue;
        note.seed += secondPlayer;
        addPanned(stereo, part.instrument(note), 0.85, note.start);
    }
    if (!part.notes.empty())
        amplify(stereo, gainOf(melodyLoudness + part.seat.level - integratedLoudness(stereo)));
    return stereo;
}

Channels mixLoop(const Score& score) {
    Channels stereo = mixDown(score);
    for (Signal& side : stereo) side = folded(side, score.seconds());
    return stereo;
}

Channels mixOnce(const Score& score, double tail) {
    Channels stereo = mixDown(score);
    for (Signal& side : stereo) side = damped(std::move(side), score.seconds(), tail);
    return stereo;
}

}  // namespace art::sound
