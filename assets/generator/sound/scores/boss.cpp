// The dragon: G minor in a fast seven, 2 + 2 + 3, so that every bar arrives a quaver early.
#include "sound/scores/scores.hpp"

namespace art::sound {
namespace {

constexpr const char* themeChords = "Gm | Eb | Gm | Ab | Gm | Eb | Cm | D";
constexpr const char* theme =
    "G4:2> D5:3 C5 D5 | F5:2> Eb5:2 Bb4:3 | G4:2> D5:3 C5 D5      | Eb5:2> C5:2 Ab4:2 r |"
    "G4:2> D5:3 F5 G5 | Bb5:2> G5:2 Eb5:3 | G5 F5 Eb5 D5 C5:2 Eb5 | D5:5> r:2";

constexpr const char* answerChords = "Cm | Ab | Cm | Db | Eb | Ab | D | Gm";
constexpr const char* answer =
    "C5:2> G5:3 F5 G5     | Bb5:2> Ab5:2 Eb5:3 | C5:2> G5:3 F5 G5       | Ab5:2> F5:2 Db5:2 r |"
    "Eb5:2> Bb5:3 Ab5 Bb5 | C6:2> Ab5:2 Eb5:3  | A5 G5 F#5 Eb5 D5:2 F#5 | G5:5> r:2";

struct Band {
    Score& s;
    Part& flute = s.part(panFlute, {.level = 0, .reverb = 0.3, .echo = 0.12});
    Part& call = s.part(horn, {.level = -7, .reverb = 0.4, .doubled = true});
    Part& strings = s.part(pad, {.level = -13, .reverb = 0.4, .doubled = true});
    Part& voices = s.part(choir, {.level = -12, .reverb = 0.55, .doubled = true});
    Part& lyre = s.part(harp, {.level = -12, .pan = 0.5, .reverb = 0.2});
    Part& low = s.part(bass, {.level = -8, .reverb = 0.04});
    Part& drum = s.part(warDrum, {.level = -5.5, .reverb = 0.3});
    Part& hand = s.part(frameDrum, {.level = -10, .pan = -0.4, .reverb = 0.25});
    Part& rim = s.part(slap, {.level = -13, .pan = 0.4, .reverb = 0.3});
    Part& seeds = s.part(shaker, {.level = -20, .pan = -0.6, .reverb = 0.15});
    Part& tamTam = s.part(gong, {.level = -12, .pan = 0.2, .reverb = 0.4});

    void pound() {
        s.beat(drum, "9.6.8.. | 9.6.8.5 | 9.6.8.. | 9.7.867");
        s.beat(hand, "..6...6...7.54 | ..64..6...7.7. | ..6...6...7.54 | ..64..64657687");
        s.beat(rim, "....8.4 | ..5.8.6");
        s.beat(seeds, "73537353735353");
    }

    void charge() {
        pound();
        s.figure(low, "E1", "b> b b> b B> b b");
        s.hold(strings, "F3");
    }

    void crash() {
        s.beat(tamTam, "9...... | ....... | ....... | ....... | ....... | ....... | ....... | .......");
    }
};

void opening(Band& b) {
    Score& s = b.s;
    s.section("Gm | Gm | Gm | Ab/G", {1.02, 0.95});
    s.play(b.low, "G1> G1 G1> G1 Ab1> G1 F1 | G1> G1 G1> G1 Db2> C2 Ab1");
    s.play(b.call, "G3:2> D4:5> | -:4 r:3 | G3:2> D4:5> | Eb4:6> r");
    s.beat(b.tamTam, "9...... | ....... | ....... | .......");
    b.pound();

    // A: the call at speed, and its answer a fourth higher.
    s.section(themeChords, {0.85, 0.9});
    s.play(b.flute, theme);
    b.charge();

    s.section(answerChords, {0.86, 0.95});
    s.play(b.flute, answer);
    s.figure(b.call, "Eb3", "1:2' 1:2' 5:2 r");
    b.charge();
}

void middle(Band& b) {
    Score& s = b.s;

    // B: a lament in long notes, while the drums draw back.
    s.section("Eb | Bb/D | Cm | Gm | Ab | Eb/G | Dsus4 | D", {0.82, 0.78, 0.9});
    s.play(b.flute,
           "Bb5:7       | -:2 A5:2 F5:3 | G5:7      | -:2 F5:2 D5:2 r |"
           "Eb5:4 Ab5:3 | G5:4 Bb5:3    | A5:4 G5:3 | F#5:5 r:2");
    s.hold(b.voices, "Bb3");
    s.figure(b.lyre, "A2", "8> 5 10> 8 12> 10 8");
    s.figure(b.low, "E1", "b:4> b:3");
    s.beat(b.drum, "9...... | 7...5.5");
    s.beat(b.hand, "5.3.5.3.6.3.43");
    s.beat(b.seeds, "73537353735353");
    b.crash();

    // Development: horns and flute chase the call's first bar upwards.
    s.section("Gm | Gm | Bbm | Bbm | Cm | Ab | D | D", {0.8, 0.9, 1});
    s.play(b.call,
           "G3:2> D4:3> C4> D4> | Bb3:5 r:2 | Bb3:2> F4:3> Eb4> F4> | Db4:5 r:2 |"
           "C4:2> G4:3> F4> G4> | Eb4:7     | D4:2 F#4:2 A4:3       | F#4:5 r:2");
    s.play(b.flute,
           "r:7      | G4:2 D5:3 C5 D5    | F5:4 r:3        | Bb4:2 F5:3 Eb5 F5       |"
           "G5:4 r:3 | Eb5:2 Ab5:3 Bb5 C6 | D6:2 A5:2 F#5:3 | A5 F#5 Eb5 D5 C5 Bb4 A4");
    b.charge();

    // The drums alone, over the opening's bass.
    s.section("Gm | Gm | Gm | Gm", {1.1, 1.1});
    s.play(b.low, "G1:2> r:5 | G1:2> r:2 Ab1> G1 F1 | G1:2> r:5 | G1> G1 G1> G1 Db2> C2 Ab1");
    s.beat(b.drum, "9.9.... | 9.9.978 | 9.9.... | 9797989");
    s.beat(b.hand, "........968696 | ..6...6....... | ........968696 | 45455656778899");
    s.beat(b.rim, ".7.7..8 | .7.7... | .7.78.8 | .......");
}

/// A again, with the choir and with horns that move against the flute.
void reprise(Band& b) {
    Score& s = b.s;
    s.section(themeChords, {0.98, 0.98});
    s.play(b.flute, theme);
    s.play(b.call,
           "Bb3:7      | G3:4 Eb4:3 | D4:4 Bb3:3 | C4:4 Eb4:2 r    |"
           "D4:4 Bb3:3 | G3:4 Bb3:3 | C4:4 Eb4:3 | F#4:2 D4:2 A3:3");
    s.hold(b.voices, "Bb3");
    s.figure(b.lyre, "A2", "8> 5 8> 5 10> 8 5");
    b.charge();
    b.crash();

    s.section(answerChords, {1, 1.02, 0.95});
    s.play(b.flute, answer);
    s.play(b.call,
           "Eb4:7      | C4:4 Ab4:3 | G4:4 Eb4:3 | Db4:4 F4:2 r      |"
           "G4:4 Eb4:3 | Ab3:4 C4:3 | D4:4 A3:3  | Bb3:2 A3:2 G3:2 r");
    s.hold(b.voices, "C4");
    s.figure(b.lyre, "A2", "8> 5 8> 5 10> 8 5");
    b.charge();

    // The horns sink back to the opening.
    s.section("Eb/G | Cm/G | Ab/G | Ab/G", {0.98, 0.98});
    s.play(b.call, "F4:2> Eb4:2 Bb3:3 | Eb4:2> D4:2 C4:3 | C4:2> Bb3:2 Ab3:3 | -:4 r:3");
    b.charge();
}

}  // namespace

Score bossScore() {
    Score score({.quaversInBar = 7, .crotchetsPerMinute = 150, .hall = {2.2, 4500}, .echoQuavers = 2});
    Band band{score};
    opening(band);
    middle(band);
    reprise(band);
    return score;
}

}  // namespace art::sound
