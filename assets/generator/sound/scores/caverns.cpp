// The caverns: E Phrygian in a limping five, with long rests between short phrases.
#include "sound/scores/scores.hpp"

namespace art::sound {

Score cavernsScore() {
    Score s({.quaversInBar = 10, .crotchetsPerMinute = 60, .hall = {5.5, 3600}, .echoQuavers = 1.5});
    Part& flute = s.part(panFlute, {.level = 0, .pan = -0.03, .reverb = 0.55, .echo = 0.24});
    Part& call = s.part(horn, {.level = -9, .pan = 0.5, .reverb = 1});
    Part& strings = s.part(pad, {.level = -11, .reverb = 0.6, .doubled = true});
    Part& voices = s.part(choir, {.level = -11, .reverb = 0.9, .doubled = true});
    Part& stone = s.part(chime, {.level = -9, .pan = 0.35, .reverb = 0.7, .echo = 0.3});
    Part& nearDrops = s.part(drip, {.level = -12, .pan = -0.65, .reverb = 0.7, .echo = 0.4});
    Part& farDrops = s.part(drip, {.level = -17, .pan = 0.75, .reverb = 1.5});
    Part& lyre = s.part(harp, {.level = -11, .pan = -0.45, .reverb = 0.6});
    Part& low = s.part(drone, {.level = -9.5, .reverb = 0.15});
    Part& drum = s.part(warDrum, {.level = -13, .reverb = 0.8});
    Part& tamTam = s.part(gong, {.level = -15, .pan = -0.3, .reverb = 0.9});

    // Two leaks, whose patterns last two bars and three, so that they keep meeting differently.
    const auto water = [&] {
        s.play(nearDrops, "r:1.5 B6 r:4.25 E6 r:2.25 | r:3.25 G6 r:3.25 D6:0.5 E6 r");
        s.play(farDrops,
               "r:4 E7 r:3.5 A6 r:0.5 | r:0.75 B6 r:4.5 F6 r:2.75 | r:2.5 D7 r:0.25 B6 r:3.5 G6 r:0.75");
    };

    // Stones ring out the call, its fifth sunk to a tritone.
    s.section("Em | F/E", {0.8, 0.8});
    s.play(stone, "E5:2 Bb5:6 A5 Bb5 | D6:3 C6 F5:4 r:2");
    s.play(nearDrops, "r:4.5 B6 r:1.25 E6 r:2.25 | r:5.25 A6 r:2.25 E6 r:0.5");
    s.hold(strings, "E3");
    s.play(low, "E2:10 | -:10");
    s.beat(drum, "7......... | ......4...");

    // A: the call, low and broken by rests. Its answer sinks through the flat second.
    s.section("Em | C/E | F/E | Em | Dm | Esus4 Em", {0.75, 0.7, 0.78});
    s.play(flute,
           "E4:2 B4:6 A4 B4 | D5:3 C5 G4:4 r:2       | r:4 A4:3 G4 F4:2 |"
           "E4:5 r:5        | r:2 F4 A4 D5:3 C5 A4:2 | B4:6 r:4");
    s.play(stone, "r:10 | r:8 E5:2 | F5:4 r:6 | r:5 B5:2 F5:3 | r:10 | r:6 G5:2 F5:2");
    s.hold(strings, "D3");
    s.play(low, "E2:10 | -:10 | -:10 | -:10 | D2:10 | E2:10");
    s.beat(drum, "7......... | ..........");
    water();

    // B: the call upside down, over chords that belong to no one key.
    s.section("Cm | Ab | Em | Gm | Bb | F", {0.78, 0.82, 0.95, 0.85});
    s.play(flute,
           "G5:2 C5:6 D5 C5 | Bb4:3 C5 Eb5:4 r:2   | E5:4 B4:3 r:3      |"
           "D5:2 G4:6 A4 G4 | F4:3 G4 Bb4:2 D5:3 r | F5:4 E5:2 C5:2 r:2");
    s.hold(voices, "G3");
    s.figure(lyre, "E2", "1:2 5 10:3 8:2 5:2");
    s.figure(low, "F1", "b:10");
    s.beat(drum, "7.....4...");
    s.beat(tamTam, "7......... | .......... | .......... | 9......... | .......... | ..........");
    s.play(nearDrops, "r:4.5 G6 r:4.5 | r:7.25 C7 r:1.75 | r:6.5 B6:0.75 G6 r:1.75");

    // A again, with a horn following a bar behind from deep in the rock.
    s.section("Em | C/E | F/E | Dm | F | Em", {0.82, 0.88, 0.76, 0.7});
    s.play(flute,
           "E4:2 B4:6 A4 B4 | D5:3 C5 G5:4 r:2      | r:2 F5:3 E5 C5:2 A4:2 |"
           "D5:4 A4:3 r:3   | r:2 C5:2 A4:2 G4 F4:3 | E4:6 r:4");
    s.play(call, "r:10 | E3:2 B3:6 A3 B3 | D4:3 C4 A3:4 r:2 | r:4 F3:2 A3:2 D4:2 | C4:6 A3:4 | G3:6 r:4");
    s.play(stone, "r:10 | r:10 | r:10 | r:7 A5 F5:2 | r:10 | r:6 B5:2 F5:2");
    s.hold(strings, "D3");
    s.play(low, "E2:10 | -:10 | -:10 | D2:10 | F2:10 | E2:10");
    s.beat(drum, "7......... | ..........");
    water();
    return s;
}

}  // namespace art::sound
