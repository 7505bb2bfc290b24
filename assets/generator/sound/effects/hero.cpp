// The hero's sounds: feet, fists, voice and heart.
#include "sound/dsp/filter.hpp"
#include "sound/effects/effects.hpp"
#include "sound/effects/throat.hpp"

namespace art::sound {
namespace {

/// Heel and then toe, on gritty earth.
Signal step() {
    return layered({{thump(190, 95, 0.08)},
                    {lowPassed(burst(650, 0.9, 0.06, 1), 2500), 0.45},
                    {rush(0.07, {2200, 1500}, 1, {0, 1, 0.3, 0}, 2), 0.08, 0.015}});
}

Signal jump() {
    return layered({{thump(130, 210, 0.1), 0.8},
                    {burst(1100, 1, 0.05, 3), 0.25},
                    {rush(0.2, {450, 900, 1700}, 2, {0, 1, 0.55, 0.2, 0}, 4), 0.25, 0.01}});
}

Signal land() {
    return layered({{overdriven(thump(170, 68, 0.2), 2)},
                    {lowPassed(burst(480, 0.8, 0.13, 5), 2200), 0.8},
                    {thump(200, 100, 0.08), 0.5, 0.035},
                    {scatter({.seconds = 0.13, .count = 12, .ringing = 0.012, .seed = 6}), 0.12, 0.015}});
}

Signal swing() {
    return layered({{rush(0.2, {420, 1000, 1900, 900, 450}, 3, {0, 0.5, 1, 0.25, 0}, 7)},
                    {rush(0.18, {200, 420, 220}, 2, {0, 1, 0}, 8), 0.4}});
}

Signal hit() {
    return overdriven(layered({{thump(280, 75, 0.24)},
                               {burst(520, 1, 0.15, 9), 0.6},
                               {lowPassed(burst(2100, 0.9, 0.06, 10), 6000), 0.5}}),
                      3.5);
}

Signal hurt() {
    const Signal grunt = cry({.seconds = 0.3,
                              .hertz = {165, 190, 150, 105},
                              .level = {0.5, 1, 0.8, 0.35, 0},
                              .mouth = {620, 700, 560, 430},
                              .rasp = 0.45,
                              .raspHertz = 62,
                              .breath = 0.2,
                              .seed = 11});
    return layered({{hit(), 0.55}, {grunt, 1, 0.025}});
}

/// A long falling groan, and the body meeting the ground.
Signal death() {
    const Signal groan = cry({.seconds = 1.15,
                              .hertz = {175, 215, 185, 145, 105, 68},
                              .level = {0.5, 1, 0.9, 0.65, 0.3, 0},
                              .mouth = {650, 760, 700, 560, 420, 330},
                              .spread = 1.7,
                              .jitter = 0.04,
                              .rasp = 0.45,
                              .raspHertz = 48,
                              .breath = 0.2,
                              .seed = 12});
    const Signal knell =
        ring(hertzOf(45), {{1, 1, 1.4}, {2, 0.7, 1.2}, {2.4, 0.6, 1}, {3, 0.3, 0.8}, {4.2, 0.25, 0.6}});
    return layered({{hit(), 0.6}, {groan, 1, 0.03}, {land(), 0.7, 1}, {knell, 0.25, 1}});
}

/// A small speaker gives little under 200 Hz, so each beat has a knock above that, and is overdriven.
Signal heartbeat() {
    const auto beat = [](double hertz, double seconds) {
        const Signal knock =
            ring(hertz, {{3.4, 0.9, seconds * 0.7}, {5, 0.9, seconds * 0.55}, {7.1, 0.6, seconds * 0.4}});
        const Signal muscle = layered({{thump(hertz * 1.8, hertz, seconds)}, {knock}});
        return lowPassed(faded(overdriven(muscle, 3), 0.006, 0.03), 900);
    };
    return layered({{beat(66, 0.19)}, {beat(80, 0.15), 0.8, 0.19}});
}

}  // namespace

Effects heroEffects() {
    return {{"step", step, -28, 0},      {"jump", jump, -23, 0},
            {"land", land, -21, 0},      {"swing", swing, -19, 0},
            {"hit", hit, -14, 0.08},     {"hurt", hurt, -13, 0.1},
            {"death", death, -12, 0.25}, {"heartbeat", heartbeat, -16.5, 0}};
}

}  // namespace art::sound
