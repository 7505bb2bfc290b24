// The title: a slow procession in A minor.
#include "sound/scores/scores.hpp"

namespace art::sound {

Score titleScore() {
    Score s({.quaversInBar = 8, .crotchetsPerMinute = 72, .hall = {3.8, 4500}, .echoQuavers = 1.5});
    Part& flute = s.part(panFlute, {.level = 0, .pan = 0.05, .reverb = 0.45, .echo = 0.2});
    Part& call = s.part(horn, {.level = -7, .pan = -0.4, .reverb = 0.6});
    Part& strings = s.part(pad, {.level = -9, .reverb = 0.5, .doubled = true});
    Part& voices = s.part(choir, {.level = -11, .reverb = 0.7, .doubled = true});
    Part& lyre = s.part(harp, {.level = -10.5, .pan = 0.45, .reverb = 0.45});
    Part& low = s.part(drone, {.level = -10, .reverb = 0.1});
    Part& drum = s.part(warDrum, {.level = -12, .reverb = 0.5});
    Part& hand = s.part(frameDrum, {.level = -16, .pan = -0.3, .reverb = 0.4});
    Part& tamTam = s.part(gong, {.level = -14, .pan = 0.3, .reverb = 0.5});

    // The call, from far off.
    s.section("Asus2 | F/A", {0.68, 0.72});
    s.play(call, "A3:2> E4:4> D4> E4> | G4:3> F4> C4:3> r");
    s.hold(strings, "E3");
    s.figure(lyre, "A2", "8:8>");
    s.play(low, "A1:8 | -:8");
    s.beat(drum, "7....... | ......3.");

    // A: the flute states the theme and answers it.
    s.section("Am | F | G | Esus4 Em | Am | Dm | F G | Am", {0.7, 0.72, 0.8, 0.7});
    s.play(flute,
           "A4:2 E5:4 D5 E5 | G5:3 F5 C5:3 r    | D5:3 C5 B4:2 G4:2 | A4:2 B4:4 r:2 |"
           "A4:2 E5:4 D5 E5 | A5:3 G5 F5:2 D5:2 | E5:3 C5 D5:2 B4:2 | A4:6 r:2");
    s.hold(strings, "E3");
    s.figure(lyre, "A2", "1:2 5:2 8:2 10:2");
    s.figure(low, "E1", "b:8 | b:8 | b:8 | b:8 | b:8 | b:8 | b:4 b:4 | b:8");
    s.beat(drum, "7....... | 5.....3.");

    // B: a rising sequence in the major, then the call a fourth higher, over the Neapolitan chord.
    s.section("F | C/E | G | Am | Dm | Bb | Esus4 | E", {0.68, 0.76, 0.95, 0.9});
    s.play(flute,
           "r:2 A4 C5 F5:3 E5 | E5:3 D5 C5:2 G4:2 | r:2 B4 D5 G5:3 F5 | F5:2 E5:4 r D5 |"
           "A5:4 G5 A5 C6:2>  | Bb5:3 A5 F5:3 r   | E5:3 D5 E5:2 A5:2 | G#5:6 r:2");
    s.play(call,
           "r:8 | r:8 | r:8 | r:4 A3:2 C4:2 | F4:6 E4:2 | D4:6 Bb3:2 | B3:4 A3:4 | B3:2 E4:2 D4:2 B3:2");
    s.hold(strings, "F3");
    s.hold(voices, "B3");
    s.figure(lyre, "A2", "1 5 8 10 12 10 8 5");
    s.figure(low, "E1", "b:8");
    s.beat(drum, "6....... | ........ | 6....... | ......4. | 8....... | 7.....4. | 7...5... | 6.4.5678");
    s.beat(hand, "....5..3 | ..3.5...");

    // A again, in full, with the horn moving wherever the flute holds. The answer now climbs.
    s.section("Am | F | G | Em | Am | F | Dm Em | Am", {0.95, 0.92, 1, 0.85});
    s.play(flute,
           "A4:2> E5:4 D5 E5 | G5:3 F5 C5:3 r    | D5:2.5 E5:0.25 D5:0.25 C5 B4:2 G4:2 | B4:6 r:2 |"
           "A4:2 E5:4 A5 B5  | C6:3 B5 A5:2 F5:2 | F5:3 D5 E5:2 G5:2                   | A5:6 r:2");
    s.play(call,
           "A3:4 C4:2 B3:2 | A3:4 F4:2 E4:2 | B3:4 D4:3 r | E4:2 G4:3 F4 E4 D4 |"
           "C4:6 B3:2      | A3:4 C4:3 r    | D4:4 B3:4   | C4:2 E4:3 D4 C4 B3");
    s.hold(strings, "E3");
    s.hold(voices, "A3");
    s.figure(lyre, "A2", "1 5 8 5 10 8 12 8");
    s.figure(low, "E1", "b:8 | b:8 | b:8 | b:8 | b:8 | b:8 | b:4 b:4 | b:8");
    s.beat(drum, "9.....4. | 7..4..5.");
    s.beat(hand, "....5.3.7.....3. | ....5...7.3.4.4.");
    s.beat(tamTam, "9....... | ........ | ........ | ........ | 6....... | ........ | ........ | ........");

    // Coda: fragments, ending open so that the call can come again.
    s.section("F | Dm | Esus4 | Em", {0.76, 0.66, 0.62});
    s.play(flute, "r:2 G5:3 F5 C5:2 | D5:6 r:2 | r:2 E5:2 D5 E5 A4:2 | B4:6 r:2");
    s.play(call, "A3:6 r:2 | r:8 | r:8 | r:8");
    s.hold(strings, "E3");
    s.figure(lyre, "A2", "1:2 5:2 10:4");
    s.figure(low, "E1", "b:8");
    return s;
}

}  // namespace art::sound
