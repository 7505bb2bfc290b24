// The plains: a run in B minor, with long notes over a pulse of 3 + 3 + 2.
#include "sound/scores/scores.hpp"

namespace art::sound {
namespace {

constexpr const char* themeChords = "Bm | Bm | G | G | A | A | F#m | F#m";
constexpr const char* theme =
    "B4:3 F#5:5      | -:4 r:2 E5 F#5  | A5:3 G5:3 D5:2 | -:6 r:2 |"
    "E5:3 D5:3 C#5:2 | A4:3 C#5:3 E5:2 | F#5:3 E5 C#5:4 | -:4 r:4";

// The answer opens out on the Dorian mode's major fourth chord.
constexpr const char* answerChords = "Bm | Bm | E | E | G | A | Bm | Bm";
constexpr const char* answer =
    "B4:3 F#5:5      | -:4 r:2 E5 F#5  | B5:3 A5:3 G#5:2 | E5:6 r F#5 |"
    "G5:3 F#5:3 D5:2 | E5:3 C#5:3 A4:2 | B4:8            | -:4 r:4";
constexpr const char* lastAnswer =
    "B4:3 F#5:5      | -:4 r:2 F#5 A5  | B5:3 A5:3 G#5:2 | E5:5 r G#5 A5 |"
    "B5:3 D6:3> B5:2 | C#6:3 A5:3 E5:2 | A5 B5:7         | -:4 r:4";

struct Band {
    Score& s;
    Part& flute = s.part(panFlute, {.level = 0, .reverb = 0.36, .echo = 0.2});
    Part& pipes = s.part(panFlute, {.level = -12, .reverb = 0.3, .echo = 0.25, .doubled = true});
    Part& call = s.part(horn, {.level = -7, .pan = -0.4, .reverb = 0.5});
    Part& strings = s.part(pad, {.level = -11, .reverb = 0.45, .doubled = true});
    Part& voices = s.part(choir, {.level = -13.5, .reverb = 0.6, .doubled = true});
    Part& lyre = s.part(harp, {.level = -11, .pan = 0.5, .reverb = 0.3, .echo = 0.15});
    Part& low = s.part(bass, {.level = -8, .reverb = 0.04});
    Part& drum = s.part(warDrum, {.level = -11.5, .reverb = 0.2});
    Part& hand = s.part(frameDrum, {.level = -13, .pan = -0.35, .reverb = 0.2});
    Part& rim = s.part(slap, {.level = -15, .pan = 0.3, .reverb = 0.3});
    Part& seeds = s.part(shaker, {.level = -19.5, .pan = -0.6, .reverb = 0.15});

    void gallop() {
        s.figure(low, "E1", "b:2> b b:2> b B b");
        s.beat(drum, "9..6.... | 8..6..5.");
        s.beat(hand, "....4.7...4.8... | ....4.7...4.8.45 | ....4.7...4.8... | ..4.4.7.4.5.8567");
        s.beat(seeds, "7.4.5.7.4.5.7.43");
    }

    /// The whole band, under a statement of the theme.
    void ride() {
        gallop();
        s.hold(strings, "F#3");
        s.figure(lyre, "B2", "8> 5 8 10> 8 5 12> 10");
    }

    void backbeat() { s.beat(rim, "....8.......8..3 | ....8....3..8.4."); }
};

void opening(Band& b) {
    Score& s = b.s;
    s.section("Bsus2 | Bm | G/B | A/B", {0.88, 0.82});
    b.ride();

    // A: the call, stretched wide.
    s.section(themeChords, {0.8, 0.85, 0.8});
    s.play(b.flute, theme);
    b.ride();

    s.section(answerChords, {0.82, 0.9, 0.8});
    s.play(b.flute, answer);
    s.play(b.call, "r:8 | r:8 | r:8 | r:8 | r:8 | r:8 | r:2 B3:2 F#4:4 | E4:3 D4:3 C#4:2");
    b.ride();
    b.backbeat();
}

void middle(Band& b) {
    Score& s = b.s;

    // B: a dance in the relative major, on a lighter beat.
    s.section("D | A/C# | Em | Bm | G | D/F# | Asus4 | A", {0.72, 0.75, 0.88, 0.78});
    s.play(b.flute,
           "A5:2 F#5' A5:2 B5 A5 F#5 | E5:3 F#5 E5:2 r:2 | G5:2 E5' G5:2 A5 G5 E5 | D5:3 E5 F#5:2 r:2 |"
           "B5:2 G5' B5:2 C#6 D6:2   | A5:3 F#5:3 D5:2   | E5:3 D5 E5:2 A5:2      | E5:6 r:2");
    s.play(b.call, "D4:6 r:2 | r:8 | r:8 | r:4 B3:2 C#4:2 | D4:8 | F#4:4 A3:4 | D4:8 | C#4:4 A3:2 r:2");
    s.hold(b.strings, "A3");
    s.figure(b.lyre, "A2", "5 8 10 12 15 12 10 8");
    s.figure(b.low, "E1", "b:3 b:3 B:2");
    s.beat(b.hand, "8..5..6. | 8..5.464");
    s.beat(b.seeds, "7343534373435343");
    b.backbeat();

    // Development: the horn takes the call up by steps, and the flute answers each.
    s.section("Em | C | F#m | D | G | Em | F#sus4 | F#", {0.78, 0.86, 1});
    s.play(b.call,
           "E3:2> B3:4> A3> B3>  | D4:3> C4:3> G3:2>  | F#3:2> C#4:4> B3> C#4> | E4:3> D4:3> A3:2> |"
           "G3:2> D4:4> C#4> D4> | F#4:3> E4:3> B3:2> | C#4:8                  | -:6 r:2");
    s.play(b.flute,
           "r:8      | r:4 E5 G5 B5:2      | A5:6 r:2        | r:4 F#5 A5 C#6:2 |"
           "B5:6 r:2 | r:2 G5 A5 B5:2 G5:2 | B5:3 F#5:3 B5:2 | A#5:6 r:2");
    s.hold(b.voices, "D4");
    s.hold(b.strings, "F#3");
    b.gallop();

    // A break for drums and short, spat notes.
    s.section("Bm | Bm | G | A", {0.95, 1.1});
    s.figure(b.pipes, "F#3", "8>' 5' 8' 10>' 8' 5' 12>' 10'");
    s.figure(b.low, "E1", "b:3 b:3 b:2");
    s.beat(b.drum, "9..7..7. | 9..7..7. | 9..7..7. | 9.7.6789");
    s.beat(b.hand, "..46..46..468.5. | ..46..46..468565");
    s.beat(b.rim, "..7..7.5 | ..7..757");
    s.beat(b.seeds, "7343534373435343");
}

/// A again, with the horn's counter-melody in the flute's long notes.
void reprise(Band& b) {
    Score& s = b.s;
    s.section(themeChords, {0.95, 0.95});
    s.play(b.flute, theme);
    s.play(b.call,
           "r:8             | B3:3 C#4:3 D4:2 | B3:7 r | G3:2 B3:2 D4:2 B3:2   |"
           "C#4:3 B3:3 A3:2 | E4:6 C#4:2      | A3:7 r | F#3:2 A3:2 C#4:2 E4:2");
    s.figure(b.pipes, "D3", "r 5' 8' r 8' 5' r 8'");
    b.ride();
    b.backbeat();

    s.section(answerChords, {0.97, 1, 1, 0.84});
    s.play(b.flute, lastAnswer);
    s.play(b.call,
           "D4:8      | F#4:3 E4:3 D4:2 | E4:7 r          | G#3:2 B3:2 E4:4 |"
           "D4:6 B3:2 | A3:3 C#4:3 E4:2 | D4:3 C#4:3 B3:2 | F#3:6 r:2");
    s.figure(b.pipes, "D3", "r 5' 8' r 8' 5' r 8'");
    s.hold(b.voices, "B3");
    b.ride();
    b.backbeat();

    // The band thins out to meet the opening.
    s.section("Em | G | Asus4 | A", {0.92, 0.84});
    s.play(b.call, "E3:3 B3:3 A3 B3 | D4:3 B3:3 G3:2 | A3:8 | -:4 r:4");
    b.ride();
}

}  // namespace

Score plainsScore() {
    Score score({.quaversInBar = 8, .crotchetsPerMinute = 126, .hall = {2.7, 5000}, .echoQuavers = 3});
    Band band{score};
    opening(band);
    middle(band);
    reprise(band);
    return score;
}

}  // namespace art::sound
