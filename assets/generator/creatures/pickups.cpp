// What the hero picks up: a potion, a key, a jewelled heart and the dusk horn.
#include "creatures/effects.hpp"
#include "creatures/parts.hpp"
#include "creatures/subjects.hpp"
#include "kit/ink.hpp"
#include "kit/random.hpp"

namespace art {
namespace {

using namespace creatures;

constexpr Area cell{-24, -44, 24, 8};
constexpr int frameCount = 8;

constexpr Material glass{{0x101830, 0x284060, 0x487898, 0x78b0c8, 0xa8dce4, 0xd8f8f8, 0xffffff}, {}, 0.6};
constexpr Material elixir{
    {0x300c30, 0x701040, 0xb01848, 0xe83058, 0xff6078, 0xff9ca0, 0xffe0d8}, {}, 0, true};
constexpr Material ruby{{0x28081e, 0x600c30, 0x9c1038, 0xdc2040, 0xff5058, 0xff9890, 0xfff0e8}, {}, 0.3};

/// Swells and fades in the part of the loop around `when`.
double twinkle(double t, double when) { return saturate(1 - 4.5 * std::abs(t - when)); }

Canvas potionAt(double t) {
    Figure figure;
    figure.part(glass, 2);
    figure.egg({{0, 9.5}}, {9, 8.5, 4});
    figure.cone({0, 16}, {0, 20}, 2.6, 2.4);
    figure.part(elixir, 0, -0.9 + 0.4 * wave(t));
    figure.egg({{0, 9.3, 6}}, {7.8, 7.2, 6});
    figure.hollow(Frame{{0, 20, 8}}.pitched(9 * wave(t)), {30, 7, 30}, elixir).lighter(2);
    for (int i = 0; i < 3; ++i) {
        const Vec bubble{3.0 * i - 2, 3 + 9 * std::fmod(t + 0.37 * i, 1.0)};
        figure.pencil(bubble, bubble, elixir, 6);
    }
    figure.pencil({-5.5, 8}, {-4.5, 11}, glass, 6);
    figure.part(gold, 0);
    figure.egg({{0, 20.5}}, {4.6, 1.4, 4.6});
    figure.egg({{0, 23.2}}, {2.5, 2.4, 2.5});
    Canvas canvas = inked(figure, cell);
    paintGlint(canvas, {5, 15}, 5 * twinkle(t, 0.5), glass.ramp);
    paintHalo(canvas, {0, 11}, 17 + wave(t), elixir.ramp(4));
    return canvas;
}

Canvas keyAt(double t) {
    const Frame bow{{0, 25}};
    Figure figure;
    figure.part(gold, 0, 0.5);
    for (const double u : phases(12))
        figure.cone(bow.pitched(360 * u)(6, 0), bow.pitched(360 * u + 30)(6, 0), 1.7, 1.7);
    for (const double angle : {0.0, 90.0, 180.0}) figure.ball(bow.pitched(angle)(7.6, 0, 1), 1.9);
    figure.cone({0, 18}, {0, 2.6}, 1.8, 1.7);
    for (const double y : {17.0, 14.0}) figure.muscle().egg({{0, y}}, {y * 0.22, 1.2, 3});
    figure.plain().block({{3, 6.5}}, {2, 3.6, 1});
    for (const double y : {4.0, 9.0}) figure.block({{5, y}}, {3.2, 1.3, 1}).lighter(0.6);
    figure.part(spirit, 0, 1);
    figure.egg(bow, {2.4, 2.8, 2.4});
    Canvas canvas = inked(figure, cell);
    paintGlint(canvas, {4, 30}, 7 * twinkle(t, 0.25), gold.ramp);
    paintGlint(canvas, {1, 9}, 5 * twinkle(t, 0.625), gold.ramp);
    paintHalo(canvas, {0, 18}, 21 + wave(t), gold.ramp(4));
    return canvas;
}

/// A cut stone in a winged setting. It beats twice in each loop.
Canvas heartAt(double t) {
    const double beat = 1 + 0.1 * std::max(twinkle(t, 0.125), twinkle(t, 0.5));
    const std::vector<Vec> outline{{0, 5}, {3, 8.6}, {7, 8.6}, {10, 5}, {9.4, 0}, {5, -5.6}, {0, -10.5}};
    Figure heart;
    for (const double side : {1.0, -1.0}) {
        const auto edge = [&](int i) { return Vec{side * clampedAt(outline, i).x, clampedAt(outline, i).y}; };
        const Vec peak{side * 4, 2.5, 5};
        heart.part(ruby, 0, 0.3 + 8 * (beat - 1));
        for (int i = 0; i < countOf(outline); ++i)
            heart.facet(peak, edge(i), edge((i + 1) % countOf(outline)));
        heart.part(gold, 0, 0.4);
        for (int i = 1; i < countOf(outline); ++i) heart.cone(edge(i - 1) * 1.06, edge(i) * 1.06, 1.1, 1.1);
        for (int i = 0; i < 3; ++i) {
            const double out = 90 - side * (75 + 26 * i);
            heart.part(gold, 0, 0.5 - 0.4 * i);
            addThorn(heart, {side * (10 - 0.8 * i), 4 - 3.0 * i, -2.0 - 2 * i}, 9 - 1.5 * i, 2, out,
                     out + side * 50);
        }
    }
    Figure figure;
    figure.add(heart, {{0, 14}}, beat);
    Canvas canvas = inked(figure, cell);
    for (const double mote : phases(3))
        paintGlint(canvas, Vec{0, 16} + heading(60 + 130 * mote * 3) * 16, 4 * twinkle(t, 0.2 + mote * 0.9),
                   gold.ramp);
    paintGlint(canvas, {5, 19}, 2 + 40 * (beat - 1), ruby.ramp);
    paintHalo(canvas, {0, 15}, 20 * beat, ruby.ramp(5));
    return canvas;
}

/// A gold ring round the horn, which runs along the frame's x.
void addFerrule(Figure& figure, const Frame& at, double radius, double halfWidth) {
    const Frame ring{at.origin, at.y, at.z, at.x};
    for (const double u : phases(14))
        for (const double along : {-halfWidth, halfWidth})
            figure.cone(ring.pitched(360 * u)(radius, 0, along),
                        ring.pitched(360 * (u + 1.0 / 14))(radius, 0, along), 1.15, 1.15);
}

/// A war horn, curled like a ram's, with the last of the sun in its bell.
Canvas hornAt(double t) {
    constexpr Area hornCell{-32, -56, 32, 8};
    const std::vector<Vec> curl{{-8, 33, -3},  {-15, 32, -3}, {-19.5, 24, -2}, {-16, 15, -1},
                                {-6, 11.5, 0}, {4, 15, 1},    {10, 22, 3},     {14, 29, 8}};
    const std::vector<double> girth{1.3, 2.1, 3.2, 4.3, 5.3, 7};
    const auto along = [&](double u) { return bone(curveAt(curl, u - 0.01), curveAt(curl, u)); };
    const Frame bell = along(1);
    Figure figure;
    figure.part(ivory, 0, 1.6);
    figure.horn(curl, girth, 9);
    figure.hollow(bell.at(8, 0), {8.5, 13, 13}, ember);
    figure.part(ember, 0, 0.3 + 0.7 * wave(t));
    figure.egg(bell.at(1, 0), {1.6, 7, 7});
    figure.part(gold, 0, 1);
    addFerrule(figure, bell.at(0.6, 0), 7.8, 0.6);
    for (const double u : {0.3, 0.54, 0.79}) addFerrule(figure, along(u), curveAt(girth, u) + 0.1, 0.9);
    figure.cone(curl[0] - Vec{2, 0}, curl[0] + Vec{3, -0.6}, 1.8, 1.2);
    figure.egg({curl[0] + Vec{3.6, -0.7}}, {1.3, 2.7, 2.7});
    figure.part(spirit, 0, 1);
    figure.ball(along(0.79)(0, 0, 7), 2.1);
    figure.part(ruby, 0, 0.8);
    figure.ball(along(0.54)(0, 0, 5.6), 1.9);
    figure.part(cloth, 0, 0.8);
    figure.tube({along(0.3)(0, -3, -3),
                 {-18 + wave(t), 7, -5},
                 {-5 + 1.5 * wave(t), 1, -5},
                 {7 + wave(t), 5, -5},
                 along(0.79)(0, -5, -4)},
                {1.1, 1.2, 1.1}, 12);
    Canvas canvas = inked(figure, hornCell);
    paintGlint(canvas, {20, 30}, 9 * twinkle(t, 0.625), gold.ramp);
    paintGlint(canvas, {-18, 26}, 6 * twinkle(t, 0.125), gold.ramp);
    paintGlint(canvas, {-4, 15}, 5 * twinkle(t, 0.375), gold.ramp);
    paintHalo(canvas, {0, 22}, 29 + wave(t), gold.ramp(4));
    return canvas;
}

Canvas loopOf(Canvas (*paint)(double)) {
    std::vector<Canvas> frames;
    for (const double t : phases(frameCount)) frames.push_back(paint(t));
    return sheetOf(frames, frameCount);
}

}  // namespace

Pictures paintPickups() {
    return {{"creatures/potion", loopOf(potionAt)},
            {"creatures/key", loopOf(keyAt)},
            {"creatures/heart", loopOf(heartAt)},
            {"creatures/horn", loopOf(hornAt)}};
}

}  // namespace art
