// The sounds of things. Tuned ones keep to D, A and E, which suit the keys of the levels' music.
#include "sound/dsp/filter.hpp"
#include "sound/dsp/gestures.hpp"
#include "sound/effects/effects.hpp"
#include "sound/instruments/instruments.hpp"
#include "sound/music/notation.hpp"

namespace art::sound {
namespace {

/// The named notes in turn, `gap` seconds apart.
Signal arpeggio(Instrument instrument, const std::vector<std::string>& names, double gap, double seconds) {
    Signal sound;
    int index = 0;
    for (const std::string& name : names) {
        add(sound, instrument({.seconds = seconds, .pitch = readPitch(name), .seed = index}), 1, gap * index);
        ++index;
    }
    return sound;
}

Signal iron(double hertz, double seconds) {
    return ring(hertz, {{1, 1, seconds},
                        {1.51, 0.7, seconds * 0.8},
                        {2.76, 0.6, seconds * 0.6},
                        {4.1, 0.4, seconds * 0.4},
                        {5.4, 0.3, seconds * 0.3}});
}

/// Three bubbles, and a glow.
Signal pickup() {
    return layered({{arpeggio(drip, {"A4", "D5", "A5"}, 0.06, 0.1)},
                    {damped(arpeggio(chime, {"D6", "A6"}, 0.07, 0.1), 0.1, 0.45), 0.3, 0.17}});
}

/// The jingle of a ring of iron, and a bright run.
Signal key() {
    const Signal jingle = scatter(
        {.seconds = 0.16, .count = 7, .lowHertz = 2800, .highHertz = 5200, .ringing = 0.16, .seed = 51});
    return layered(
        {{jingle, 0.7}, {damped(arpeggio(chime, {"A5", "E6", "A6"}, 0.085, 0.1), 0.25, 0.7), 0.5, 0.07}});
}

/// The bolt, the slab grinding aside, and its coming to rest.
Signal door() {
    const Signal grinding = scatter({.seconds = 0.8,
                                     .count = 110,
                                     .lowHertz = 170,
                                     .highHertz = 950,
                                     .level = {0.3, 1, 0.7, 1, 0.6},
                                     .seed = 52});
    return layered({{iron(620, 0.1), 0.35},
                    {iron(410, 0.16), 0.45, 0.08},
                    {grinding, 0.4, 0.16},
                    {rush(0.85, {110, 170, 140}, 1.5, {0, 1, 0.8, 1, 0.3}, 53), 0.16, 0.14},
                    {overdriven(thump(140, 52, 0.45), 2.5), 0.9, 0.96},
                    {lowPassed(burst(420, 0.8, 0.25, 54), 2000), 0.35, 0.96}});
}

/// A bolt tried twice, which does not give.
Signal locked() {
    const auto tug = [](double hertz) {
        return layered({{iron(hertz, 0.13), 0.5}, {thump(200, 115, 0.12)}});
    };
    return overdriven(layered({{tug(430), 0.85}, {tug(350), 1, 0.13}}), 2);
}

/// The leitmotif's rising fifth on the horn, under a chime.
Signal checkpoint() {
    return layered({{horn({.seconds = 0.18, .pitch = readPitch("D4")})},
                    {horn({.seconds = 0.55, .pitch = readPitch("A4"), .seed = 1}), 1, 0.18},
                    {damped(arpeggio(chime, {"A5", "D6", "A6"}, 0.1, 0.1), 0.3, 1), 0.2, 0.18}});
}

/// A ratchet that winds faster and higher.
Signal rattle() {
    Signal sound;
    double start = 0;
    for (int i = 0; i < 11; ++i) {
        const double hertz = 1050 + 35 * i + 130 * alternate(i);
        add(sound, layered({{iron(hertz, 0.06)}, {burst(800, 1.5, 0.035, 55 + i), 0.5}}), 0.65 + 0.035 * i,
            start);
        start += 0.052 - 0.002 * i;
    }
    return overdriven(sound, 2);
}

/// Blades scrape up, slam against their stop, and ring.
Signal spikes() {
    return overdriven(layered({{rush(0.08, {1800, 3200, 5200}, 4, {0.2, 0.7, 1}, 70), 0.35},
                               {thump(240, 90, 0.14), 1, 0.055},
                               {iron(1480, 0.45), 0.3, 0.06},
                               {iron(2130, 0.35), 0.22, 0.07}}),
                      2);
}

Signal shatter() {
    const Signal shards = scatter({.seconds = 0.42,
                                   .count = 34,
                                   .lowHertz = 1300,
                                   .highHertz = 5500,
                                   .ringing = 0.11,
                                   .level = {1, 0.5, 0.25, 0.08},
                                   .seed = 71});
    return overdriven(
        layered({{thump(330, 150, 0.08), 0.8}, {burst(2600, 0.7, 0.14, 72), 0.6}, {shards, 0.6, 0.005}}),
        1.8);
}

Signal menu() { return ring(hertzOf(readPitch("A5")), {{1, 1, 0.07}, {0.5, 0.4, 0.05}, {2.7, 0.25, 0.025}}); }

}  // namespace

Effects objectEffects() {
    return {{"pickup", pickup, -15, 0.2},
            {"key", key, -15, 0.2},
            {"door", door, -14, 0.25},
            {"locked", locked, -16, 0.12},
            {"checkpoint", checkpoint, -14, 0.35},
            {"rattle", rattle, -15, 0.1},
            {"spikes", spikes, -15, 0.12},
            {"shatter", shatter, -15, 0.15},
            {"menu", menu, -25, 0}};
}

}  // namespace art::sound
