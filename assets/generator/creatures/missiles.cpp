// The firepot, the dragon's fireball, and the spark where a blow lands.
#include "creatures/effects.hpp"
#include "creatures/firepot.hpp"
#include "creatures/parts.hpp"
#include "creatures/subjects.hpp"
#include "kit/ink.hpp"
#include "kit/random.hpp"

namespace art {
namespace {

using namespace creatures;

constexpr Material clay{{0x200d1e, 0x4c2028, 0x803828, 0xb05830, 0xd88448, 0xf0b070, 0xffe0a8}, {}, 0.4};

Canvas firepotSheet() {
    constexpr Area cell{-28, -40, 28, 16};
    constexpr Vec middle{0, 7};
    std::vector<Canvas> frames;
    for (const double t : phases(8)) {
        const Frame pot = Frame{middle}.pitched(-360 * t);
        Figure figure;
        addFirepot(figure, pot);
        Canvas canvas(cell);
        Path wake;  // The flame trails round behind the mouth.
        for (int i = 0; i < 8; ++i) {
            const Vec p = pot.pitched(13 * i)(0, firepotMouth + 2 + 0.5 * i);
            wake.push_back({p.x, p.y, 4.6 - 0.42 * i});
        }
        paintFire(canvas, {wake, t, 1.15});
        canvas.draw(inked(figure, cell));
        paintHalo(canvas, middle, 15, ember.ramp(3));
        frames.push_back(canvas);
    }
    for (const double age : ages(6)) {
        frames.emplace_back(cell);
        paintBlast(frames.back(), middle, 20, age - 0.1);
        paintSpecks(frames.back(), middle, 18, age, clay.ramp);
    }
    return sheetOf(frames, 7);
}

Canvas fireballSheet() {
    constexpr Area cell{-36, -44, 28, 12};
    constexpr Vec middle{3, 11};
    std::vector<Canvas> frames;
    for (const double t : phases(6)) {
        Path blobs = tongueOf(middle, 9.6, 25, 178);
        for (const double side : {1.0, -1.0}) {
            const Path lick =
                tongueOf(middle + Vec{-2, side * 6}, 4.4, 17 + 4 * wave(t + side / 4), 180 - side * 8);
            blobs.append_range(lick);
        }
        frames.emplace_back(cell);
        paintFire(frames.back(), {blobs, t, 1.1, 180, 0.4});
        frames.back().outline(ember.ramp(1), Canvas::Corners::Round);
        paintHalo(frames.back(), middle, 17, ember.ramp(3));
    }
    for (const double age : ages(5)) {
        frames.emplace_back(cell);
        paintBlast(frames.back(), middle, 19, age - 0.1);
    }
    return sheetOf(frames, 6);
}

/// A star of uneven rays, which hollows out as they fly apart.
Canvas sparkAt(double age) {
    constexpr int rays = 9;
    Canvas canvas({-24, -24, 24, 24});
    for (const auto [x, y] : canvas.area()) {
        const Vec p = centreOf(x, y);
        double depth = 1 - length(p) / (9 * (1 - 2.2 * age) + 1e-3);
        if (age > 0.4) depth = 0;
        for (int i = 0; i < rays; ++i) {
            const Vec way = heading(360.0 * (i + 0.5 * hash(i, 0, 4)) / rays);
            const double tip = (i % 2 == 0 ? 23 : 17) * mix(0.68, 1, std::sqrt(age));
            const double root = tip * mix(-0.3, 0.86, age);
            const double along = (dot(p, way) - root) / (tip - root);
            const double width = mix(3, 0.9, age) * std::min(along / 0.3, (1 - along) / 0.7);
            if (width > 0) depth = std::max(depth, (width - std::abs(cross(p, way).z)) / 1.6);
        }
        if (depth > 0)
            canvas.set(x, y, depth > 0.3 && age < 0.5 ? rgb(0xffffff) : ember.ramp(5 + depth - 1.6 * age));
    }
    return canvas;
}

}  // namespace

void creatures::addFirepot(Figure& figure, const Frame& pot) {
    figure.part(clay, 1, 0.3);
    figure.egg(pot, {6, 5.4, 6});
    figure.cone(pot(0, 3), pot(0, 5.5), 2.4, 2.2);
    figure.use(gold);
    figure.egg(pot.at(0, firepotMouth - 0.6), {3.8, 1.3, 3.8});
    figure.pencil(pot(-6, 0.5), pot(6, 0.5), clay, 1);
    for (const double x : {-3.0, 0.0, 3.0}) figure.pencil(pot(x, -1), pot(x, -2), ember, 5);
}

Pictures paintMissiles() {
    std::vector<Canvas> sparks;
    for (const double t : phases(6)) sparks.push_back(sparkAt(t));
    return {{"creatures/firepot", firepotSheet()},
            {"creatures/fireball", fireballSheet()},
            {"creatures/spark", sheetOf(sparks, 6)}};
}

}  // namespace art
