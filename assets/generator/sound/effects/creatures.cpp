// The enemies' sounds. Each warning has its own register and rhythm, so that it names its maker.
#include "sound/dsp/filter.hpp"
#include "sound/effects/effects.hpp"
#include "sound/effects/throat.hpp"

namespace art::sound {
namespace {

/// The hound: low and rolling, with the lip curling towards the end.
Signal growl() {
    return cry({.seconds = 0.6,
                .hertz = {72, 88, 84, 104, 80},
                .level = {0.2, 0.85, 0.8, 1, 0.9, 0},
                .mouth = {340, 420, 470, 600, 450},
                .spread = 2.4,
                .jitter = 0.14,
                .rasp = 0.85,
                .raspHertz = 27,
                .breath = 0.22,
                .seed = 21});
}

/// The wyvern: two high voices that grate against each other.
Signal screech() {
    const auto voice = [](double hertz, int seed) {
        return cry({.seconds = 0.55,
                    .hertz = {hertz * 0.7, hertz * 1.08, hertz * 1.05, hertz * 0.95, hertz * 0.72},
                    .level = {0.1, 1, 0.9, 0.55, 0},
                    .mouth = {1200, 1650, 1550, 1150},
                    .spread = 1.8,
                    .jitter = 0.035,
                    .rasp = 0.6,
                    .raspHertz = 85,
                    .breath = 0.25,
                    .seed = seed});
    };
    return layered({{voice(1350, 22)}, {voice(960, 23), 0.5}});
}

/// The leaper: two hollow runs of pulses, the second rising.
Signal croak() {
    const auto gulp = [](double seconds, const Keys& mouth, int seed) {
        return cry({.seconds = seconds,
                    .hertz = {135, 170, 150},
                    .level = {0.4, 1, 1, 0},
                    .mouth = mouth,
                    .spread = 2.6,
                    .jitter = 0.01,
                    .rasp = 1,
                    .raspHertz = 52,
                    .breath = 0.02,
                    .seed = seed});
    };
    return layered({{gulp(0.12, {380, 520}, 24), 0.8}, {gulp(0.22, {430, 640, 820}, 25), 1, 0.16}});
}

/// The thrower: five nasal barks that tumble down.
Signal cackle() {
    Signal laugh;
    int syllable = 0;
    for (const double hertz : {470.0, 560.0, 510.0, 440.0, 370.0}) {
        const Signal bark = cry({.seconds = syllable == 4 ? 0.15 : 0.08,
                                 .hertz = {hertz * 0.9, hertz * 1.08, hertz * 0.8},
                                 .level = {0.3, 1, 0.6, 0},
                                 .mouth = {800, 950, 780},
                                 .spread = 2.2,
                                 .rasp = 0.5,
                                 .raspHertz = 120,
                                 .breath = 0.25,
                                 .seed = 26 + syllable});
        add(laugh, bark, 1 - 0.07 * syllable, 0.105 * syllable);
        ++syllable;
    }
    return laugh;
}

/// A blow, a cut-off yelp, and what is left blowing away.
Signal kill() {
    const Signal yelp = cry({.seconds = 0.26,
                             .hertz = {430, 340, 190, 100},
                             .level = {0.8, 1, 0.5, 0},
                             .mouth = {950, 700, 380},
                             .jitter = 0.07,
                             .rasp = 0.6,
                             .raspHertz = 55,
                             .seed = 32});
    const Signal bones =
        scatter({.seconds = 0.16, .count = 14, .lowHertz = 600, .highHertz = 2400, .seed = 33});
    return overdriven(layered({{thump(220, 55, 0.35)},
                               {bones, 0.45},
                               {yelp, 0.7, 0.02},
                               {rush(0.5, {2400, 900, 350}, 1.3, {0, 1, 0.5, 0.15, 0}, 34), 0.17, 0.05}}),
                      2);
}

/// The dragon: three throats, with the lowest felt more than heard.
Signal roar() {
    const auto throat = [](double hertz, double mouth, int seed) {
        return cry({.seconds = 1.7,
                    .hertz = {hertz * 0.65, hertz * 1.05, hertz * 1.1, hertz, hertz * 0.85, hertz * 0.55},
                    .level = {0.1, 0.9, 1, 0.9, 0.7, 0.3, 0},
                    .mouth = {mouth * 0.55, mouth, mouth * 1.1, mouth * 0.9, mouth * 0.5},
                    .jitter = 0.12,
                    .rasp = 0.65,
                    .raspHertz = hertz / 3,
                    .breath = 0.45,
                    .seed = seed});
    };
    const Signal throats =
        layered({{throat(58, 260, 35)}, {throat(117, 560, 36)}, {throat(244, 900, 37), 0.55}});
    return lowPassed(overdriven(throats, 2), 5000);
}

/// Ignition, a steady blast, and crackling.
Signal fire() {
    const Signal sparks = scatter({.seconds = 1.15,
                                   .count = 46,
                                   .highHertz = 4500,
                                   .ringing = 0.008,
                                   .level = {0.4, 1, 1, 0.3},
                                   .seed = 38});
    return overdriven(
        layered(
            {{thump(130, 50, 0.4), 2},
             {rush(1.25, {110, 190, 150, 170, 100}, 0.9, {0.3, 1, 0.8, 1, 0.7, 0.35, 0}, 39)},
             {rush(1.2, {400, 1300, 900, 1100, 750, 450}, 0.7, {0.1, 1, 0.7, 0.9, 0.6, 0.25, 0}, 40), 0.7},
             {sparks, 2.6, 0.08}}),
        1.5);
}

/// Jaws rush shut, and the two rows of teeth meet a moment apart.
Signal bite() {
    const auto teeth = [](double hertz, int seed) {
        return layered({{ring(hertz, {{1, 1, 0.07}, {1.7, 0.8, 0.05}, {2.9, 0.5, 0.03}})},
                        {burst(2600, 1, 0.03, seed), 0.6}});
    };
    return overdriven(layered({{rush(0.07, {500, 1500}, 1.5, {0, 0.4, 1}, 41), 0.18},
                               {teeth(1050, 42), 0.8, 0.06},
                               {teeth(780, 43), 1, 0.082},
                               {thump(210, 70, 0.22), 1.1, 0.08},
                               {burst(700, 0.8, 0.16, 44), 0.35, 0.085}}),
                      3.5);
}

}  // namespace

Effects creatureEffects() {
    return {{"growl", growl, -14, 0.1},    {"screech", screech, -15, 0.2}, {"croak", croak, -14.5, 0.12},
            {"cackle", cackle, -15, 0.18}, {"kill", kill, -13.5, 0.15},    {"roar", roar, -10.5, 0.35},
            {"fire", fire, -13, 0.15},     {"bite", bite, -14, 0.12}};
}

}  // namespace art::sound
