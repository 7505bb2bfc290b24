// Victory: the call in the dragon's key, which for once goes on upwards and ends in the major.
#include "sound/scores/scores.hpp"

namespace art::sound {

Score victoryScore() {
    Score s({.quaversInBar = 6, .crotchetsPerMinute = 116, .hall = {2.6, 5000}, .echoQuavers = 1.5});
    Part& flute = s.part(panFlute, {.level = 0, .reverb = 0.4, .echo = 0.1});
    Part& strings = s.part(pad, {.level = -7, .reverb = 0.5});
    Part& lyre = s.part(harp, {.level = -10, .reverb = 0.4});
    Part& low = s.part(drone, {.level = -11, .reverb = 0.1});

    s.section("Gm | Eb Eb F | G", {0.85, 0.95, 1});
    s.play(flute, "G4:1.5 D5:2.5 C5 D5 | F5:1.5 Eb5:0.5 Bb4:2 C5 F5 | G5:5.5> r:0.5");
    s.hold(strings, "G3");
    s.play(lyre, "r:6 | r:6 | G3:0.5 D4:0.5 G4:0.5 B4:0.5 D5:0.5 B5:3.5");
    s.play(low, "G2:6 | Eb2:4 F2:2 | G2:6");
    return s;
}

}  // namespace art::sound
