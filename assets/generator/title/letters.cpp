#include "title/letters.hpp"

namespace art::title {
namespace {

using Strokes = std::vector<Path>;

Strokes operator+(Strokes a, const Strokes& b) {
    a.append_range(b);
    return a;
}

/// The serif at the head of a stem: a small pair of horns.
Strokes horns(double x) {
    return {{{x - 11, -8, 0.3}, {x - 7.5, 0, 2.3}, {x, 4.5, 4.4}, {x + 7.5, 0, 2.3}, {x + 11, -8, 0.3}}};
}

/// A thorn that leaves a stroke at (x, y), to the left if `side` is -1.
Strokes thorn(double x, double y, double side) {
    return {{{x, y, 4.6}, {x + side * 7, y - 0.5, 2}, {x + side * 12.5, y - 4, 0.3}}};
}

/// An upright with horns at its head and a barbed fang at its foot.
Strokes stem(double x) {
    return horns(x) +
           Strokes{
               {{x, 7, 6.2}, {x, 30, 5.6}, {x, 52, 6.2}},
               {{x, 53, 6.2}, {x, 70, 0.3}},
               {{x - 11.5, 60, 0.3}, {x - 6, 56, 2.6}, {x, 51, 4.5}, {x + 6, 56, 2.6}, {x + 11.5, 60, 0.3}}};
}

}  // namespace

// Knots are {x, y, radius}.
std::vector<Letter> logoLetters() {
    const Strokes d{
        {{6, 4, 3.4}, {22, 3, 4.2}, {38, 13, 6}, {44, 31, 6.8}, {38, 48, 6}, {23, 57, 4.2}, {8, 56, 3}}};
    const Strokes u{{{6, 7, 6.2}, {6, 25, 5.6}, {6.5, 44, 6}, {13, 55, 5.2}, {23, 55, 3.6}, {35, 44, 2.4}}};
    const Strokes s{{{35, 21, 0.3},
                     {33, 9, 4},
                     {22, 3, 3.8},
                     {10, 6.5, 4.8},
                     {7, 18, 5.8},
                     {19, 29, 6.4},
                     {31.5, 40, 6.2},
                     {30, 53, 5},
                     {18, 57.5, 3.8},
                     {6, 52, 4.2},
                     {2, 38, 0.3}},
                    {{30, 7, 3.8}, {35, 0, 2}, {36, -8, 0.3}},
                    {{8, 54, 3.8}, {3, 61, 2}, {2, 69, 0.3}}};
    const Strokes k{{{8, 33, 3}, {21, 24, 3.6}, {32, 11, 5}, {37, 0, 3}, {35, -10, 0.3}},
                    {{18, 28, 4}, {26, 39, 6}, {33, 56, 5.6}, {43, 71, 3.4}, {58, 78, 1.8}, {72, 75, 0.3}}};
    const Strokes h{{{6, 33, 3}, {21, 29, 3.6}, {36, 32, 3}}};
    const Strokes o{{{24, 2.5, 2.8}, {11, 9, 5}, {5.5, 30, 6.6}, {11, 51, 5}, {24, 57.5, 2.8}},
                    {{24, 2.5, 2.8}, {37, 9, 5}, {42.5, 30, 6.6}, {37, 51, 5}, {24, 57.5, 2.8}},
                    {{24, 2, 4}, {24, -10, 0.3}},
                    {{24, 58, 4}, {24, 70, 0.3}},
                    {{24, 17, 0.3}, {24, 25, 1.6}, {24, 30, 4}, {24, 35, 1.6}, {24, 43, 0.3}}};
    const Strokes r{
        {{6, 4, 3.4}, {21, 3, 4}, {33, 10, 5.8}, {32, 23, 5.4}, {20, 31, 3.4}, {8, 31, 2.6}},
        {{19, 32, 3.6}, {27, 42, 5.8}, {33, 57, 5.4}, {42, 71, 3.2}, {55, 78, 1.7}, {67, 75, 0.3}}};
    const Strokes n{{{7, 6, 4.5}, {23, 28, 5.6}, {40, 53, 4.5}}};
    return {{58, stem(6) + d + thorn(6, 31, -1)},
            {52, horns(6) + u + stem(36)},
            {47, s},
            {50, stem(6) + k + thorn(6, 31, -1)},
            {51, stem(6) + h + stem(36)},
            {57, o},
            {50, stem(6) + r},
            {47, stem(6) + n + stem(41) + thorn(41, 31, 1)}};
}

}  // namespace art::title
