// Spikes in the floor, a loose stalactite, and falling masonry.
#include "creatures/effects.hpp"
#include "creatures/parts.hpp"
#include "creatures/subjects.hpp"
#include "kit/ink.hpp"
#include "kit/random.hpp"

namespace art {
namespace {

using namespace creatures;

constexpr Material iron{{0x100a18, 0x2c1c28, 0x54302c, 0x84482c, 0xb07038, 0xd8a050, 0xf8dc98}, {}, 0.2};
constexpr Material blade{{0x0c1022, 0x283050, 0x4c5c80, 0x8094b0, 0xb8ccdc, 0xe4f0f4, 0xffffff}, {}, 0.3};
constexpr Material calcite{
    {0x181428, 0x443c58, 0x746c80, 0xa49ca0, 0xd0c8b8, 0xece4cc, 0xfffcec}, rgb(0x8fd0dc), 0.1};
constexpr Material sandstone{{0x1c1020, 0x443040, 0x705454, 0x9c7c6c, 0xc4a484, 0xe4cca0, 0xfcf0cc}, {}, 0};

/// `height` is that of the tallest point above the ground.
Canvas spikesAt(double height, double quiver, double glint) {
    constexpr double top = 7;
    Figure figure;
    figure.part(iron, 0, 0.2);
    figure.block(Frame{{0, 1.5}}.rolled(38), {28, 3, 6});
    for (int i = -2; i <= 2; ++i) figure.hollow({{i * 11 + 0.5, top - 2, 3}}, {3.7, 1.9, 6}, gloom);
    for (int i = -2; i < 2; ++i) figure.pencil({i * 11 + 6.5, 2.5}, {i * 11 + 6.5, 2.5}, iron, 6);  // Rivets.
    std::vector<Vec> tips;
    for (int i = -2; i <= 2 && height > 0; ++i) {
        const double rise = (height - 4) * (i % 2 == 0 ? 1 : 0.84);
        const Vec foot{i * 11 + 0.5, 4.4, 8};
        const Vec tip = foot + Vec{quiver * alternate(i), rise};
        const double half = std::min(3.2, 1 + rise * 0.2);
        figure.part(blade, 0, 0.3);
        figure.use(blade, 1.5);
        for (const double side : {1.0, -1.0}) {
            const Vec barb = mix(tip, foot, std::min(1.0, 11 / rise));
            figure.facet(foot + Vec{0, 0, 3}, foot + Vec{side * half, 0}, tip, 0.2).lighter(side * 0.6);
            figure.facet(barb + Vec{0, 2, 3}, barb + Vec{side * half, -1}, tip, 0.2).lighter(side * 0.6);
        }
        figure.pencil(tip, mix(tip, foot, 0.8), blade, 6);
        if (rise > 20) figure.pencil(tip + Vec{-1, -5}, tip + Vec{-1, -11.0 - i}, cloth, 3);
        tips.push_back(tip);
    }
    Canvas canvas = inked(figure, {-36, -55, 36, 1}, {.grounded = true});
    for (int i = 0; i < countOf(tips); ++i)
        if (alternate(i) * quiver >= 0) paintGlint(canvas, clampedAt(tips, i), glint, ember.ramp);
    return canvas;
}

Canvas spikesSheet() {
    std::vector<Canvas> frames{spikesAt(0, 0, 0), spikesAt(10, 1, 3), spikesAt(15, -1, 4),
                               spikesAt(15, 1, 5)};
    for (const double height : {30.0, 47.0, 44.0, 32.0, 19.0, 9.0})
        frames.push_back(spikesAt(height, 0, height > 45 ? 4 : 0));
    return sheetOf(frames, 5);
}

/// Its tip is at the origin. Whole, its drums are one part; broken, each is its own.
Figure stalactiteOf(bool broken) {
    constexpr int drums = 7;
    const Path profile{{0, 1.5, 0.5}, {0.6, 12, 2.8}, {-0.6, 24, 4.6}, {0.4, 35, 6.6}, {0, 43, 8}};
    Figure figure;
    for (int i = 0; i < drums; ++i) {
        const Knot low = curveAt(profile, 1.0 * i / drums);
        const Knot high = curveAt(profile, (i + 1.0) / drums);
        if (broken) {
            for (const double side : {1.0, -1.0}) {
                figure.part(calcite, 0, 0.3);
                figure.block(
                    Frame{high.centre() + Vec{side * high.radius / 2, -3}}.pitched(40 * i).turned(35).rolled(
                        30),
                    {1.2 + high.radius * 0.4, 1 + high.radius * 0.22, 2});
            }
            continue;
        }
        if (i == 0) figure.part(calcite, 0.6, 0.5);
        figure.muscle().cone(low.centre(), high.centre() - Vec{0, high.radius * 0.5}, low.radius * 0.9,
                             high.radius);
    }
    if (broken) return figure;
    figure.block(Frame{{0, 44.5}}.turned(30), {7.6, 3.4, 6});
    figure.cone({-6.5, 42, 3}, {-7, 27, 3}, 2.8, 0.4);
    figure.cone({6, 42, 4}, {7, 33, 4}, 2.6, 0.4);
    const std::vector<Vec> crack{{-10, 43}, {-5, 40}, {-2, 42}, {2, 38}, {5, 41}, {10, 39}};
    for (int i = 1; i < countOf(crack); ++i)
        figure.pencil(clampedAt(crack, i - 1), clampedAt(crack, i), calcite, 0);
    figure.pencil({2, 38}, {0, 32}, calcite, 1);
    figure.pencil({0, 32}, {2, 27}, calcite, 1);
    return figure;
}

Canvas paintMoved(const Figure& whole, const Frame& to, Area cell) {
    Figure figure;
    figure.add(whole, to);
    return inked(figure, cell);
}

void addShattering(std::vector<Canvas>& frames, const Figure& pieces, Area cell, double burst) {
    for (const double age : ages(6)) {
        frames.push_back(inked(collapsed(pieces, {burst, 4, 20}, age), cell, {.grounded = true}));
        paintDust(frames.back(), {}, burst + 2, age);
        paintSpecks(frames.back(), {0, 8}, burst + 4, age, calcite.ramp);
    }
}

Canvas stalactiteSheet() {
    constexpr Area cell{-40, -64, 40, 24};
    const Figure whole = stalactiteOf(false);
    std::vector<Canvas> frames{inked(whole, cell)};
    for (const double t : phases(4)) {
        frames.push_back(
            paintMoved(whole, tumbled({0, 46}, 4 * wave(2 * t + 0.25), {0, t < 0.5 ? 0.0 : -1}), cell));
        for (const double x : {-11.0, 11.0}) paintTrickle(frames.back(), {x, 44}, 3, 64 + x * 0.2, t);
    }
    for (const double t : phases(2)) {
        frames.push_back(inked(whole, cell));
        paintTrickle(frames.back(), {0, 61}, 8, 12, t);
    }
    addShattering(frames, stalactiteOf(true), cell, 26);
    return sheetOf(frames, 7);
}

/// About its middle.
Figure masonryBlock() {
    const Frame block = Frame{}.turned(24).rolled(18);
    Figure figure;
    figure.part(sandstone, 0, 0.5);
    figure.block(block, {11.5, 9, 8});
    for (const Vec corner : {Vec{12, 9, 8}, {-13, -9, 7}, {-4, 11, 9}, {13, -8, 0}})
        figure.hollow(block.at(corner.x, corner.y, corner.z).pitched(corner.x * 3), {5, 3.6, 4.6}, sandstone)
            .lighter(-0.4);
    for (const double y : {-3.0, -5.0})
        figure.shade(block(-11, y, 8), block(11, y, 8), y < -4 ? 1 : -2);  // A moulding.
    figure.shade(block(-3, 8, 8), block(0, 3, 8), -3);
    figure.shade(block(0, 3, 8), block(-2, -1, 8), -2);
    figure.shade(block(0, 3, 8), block(5, 2, 8), -2);
    return figure;
}

/// A shadow alone is lost on a dark floor, so it has a glowing rim.
Canvas rockMarkAt(Area cell, double age) {
    Canvas canvas(cell);
    const double radius = 7 + 12 * age;
    for (const auto [x, y] : cell) {
        const double out = length({(x + 0.5) / radius, (y + 0.5) / (1.6 + radius * 0.14)});
        if (out < 1) canvas.set(x, y, withOpacity(gloom.ramp(0), 0.8));
    }
    canvas.outline(ember.ramp(2.6 + 2 * age), Canvas::Corners::Round);
    paintTrickle(canvas, {0, 86}, 3 + 7 * age, 84, age * 1.2);
    return canvas;
}

Canvas rockSheet() {
    constexpr Area cell{-40, -88, 40, 8};
    std::vector<Canvas> frames;
    for (const double age : ages(8)) frames.push_back(rockMarkAt(cell, age));
    for (const double t : phases(8)) {
        frames.push_back(paintMoved(masonryBlock(), Frame{{0, 13}}.pitched(-360 * t), cell));
        paintTrickle(frames.back(), {0, 52}, 9, 22, 1 - t);
    }
    Figure pieces;
    for (int i = 0; i < 9; ++i) {
        pieces.part(sandstone, 0, 0.3);
        pieces.block(Frame{Vec{0, 13, 1.0 * i} + heading(i * 80) * 8}.pitched(50 * i).turned(30).rolled(25),
                     Vec{4.6, 3.4, 3} * mix(0.6, 1.15, hash(i, 0, 15)));
    }
    addShattering(frames, pieces, cell, 24);
    return sheetOf(frames, 8);
}

}  // namespace

Pictures paintHazards() {
    return {{"creatures/spikes", spikesSheet()},
            {"creatures/stalactite", stalactiteSheet()},
            {"creatures/rock", rockSheet()}};
}

}  // namespace art
