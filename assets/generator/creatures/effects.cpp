#include "creatures/effects.hpp"

#include "creatures/parts.hpp"
#include "kit/random.hpp"

namespace art::creatures {
namespace {

constexpr Ramp dust{0x5c5068, 0x847488, 0xb0a0a4, 0xdcd0c0};

constexpr Vec placeOf(int x, int y) { return {x + 0.5, -y - 0.5}; }

/// A canvas wraps in x, which an effect must not.
void plot(Canvas& canvas, Vec p, Colour colour) {
    if (p.x >= canvas.area().left && p.x < canvas.area().right) canvas.set({p.x, -p.y}, colour);
}

/// 1 at a blob's centre, 0 at its edge and negative outside.
double depthIn(const Path& blobs, Vec p) {
    double depth = -1;
    for (const Knot& blob : blobs)
        depth = std::max(depth, 1 - length({p.x - blob.x, p.y - blob.y}) / blob.radius);
    return depth;
}

}  // namespace

void paintFire(Canvas& canvas, const Fire& fire) {
    constexpr int period = 24;
    const Noise noise{41, period};
    const Vec flow = heading(fire.heading);
    for (const auto [x, y] : canvas.area()) {
        const Vec p = placeOf(x, y);
        const double depth = depthIn(fire.blobs, p);
        if (depth < -0.3) continue;
        const double lick = noise(dot(p, flow) - fire.phase * period, cross(p, flow).z, {6, 2.6});
        const Knot& root = fire.blobs.front();
        const double loose = mix(0.35, 1, saturate(dot(p - root.centre(), flow) / root.radius));
        const double heat = depth + fire.licks * loose * lick - 0.75 * (1 - fire.heat);
        if (heat > 0) canvas.set(x, y, ember.ramp(1.7 + 5.2 * heat));
    }
}

Path tongueOf(Vec root, double radius, double size, double towards) {
    const Vec tip = root + heading(towards) * size;
    return sampled({{root.x, root.y, radius}, {tip.x, tip.y, radius * 0.25}}, 2);
}

void paintBlast(Canvas& canvas, Vec centre, double radius, double age) {
    const double out = radius * 0.6 * std::sqrt(age);
    Path blobs{{centre.x, centre.y + out * age, radius * (0.62 - 0.4 * age)}};
    for (int i = 0; i < 7; ++i) {
        const Vec p =
            centre + heading(i * 51 + 20) * (out * mix(0.7, 1, hash(i, 0, 2))) + Vec{0, out * age * 0.6};
        blobs.push_back({p.x, p.y, radius * 0.42});
    }
    paintFire(canvas, {blobs, age * 0.5, 1.3 - 1.1 * age, 90, 0.24 + 0.4 * age});
    paintSpecks(canvas, centre, radius * 1.2, age, ember.ramp);
}

void paintGlint(Canvas& canvas, Vec centre, double size, const Ramp& ramp) {
    const Vec middle{std::floor(centre.x) + 0.5, std::floor(centre.y) + 0.5};
    if (size < 1) return;
    for (const auto [x, y] : areaAround({0.5, 0.5}, {size, size})) {
        const double out = (std::abs(x) + std::abs(y) + 2.2 * std::abs(x * y)) / size;
        if (out <= 1) plot(canvas, middle + Vec{1.0 * x, 1.0 * y}, ramp(ramp.lightest() + 0.4 - 2.2 * out));
    }
}

void paintHalo(Canvas& canvas, Vec centre, double radius, Colour colour) {
    for (const auto [x, y] : canvas.area()) {
        const double step = std::ceil(3 * (1 - length(placeOf(x, y) - centre) / radius) * 1.6);
        if (step > 0 && !canvas.painted(x, y))
            canvas.set(x, y, withOpacity(colour, 0.11 * std::min(step, 3.0)));
    }
}

void paintDust(Canvas& canvas, Vec centre, double reach, double age) {
    Path puffs;
    for (int i = 0; i < 8; ++i) {
        const double out = mix(0.35, 1, hash(i, 0, 6));
        const double radius = (2.5 + reach * 0.13) * mix(0.7, 1.2, hash(i, 1, 6)) * (0.7 + 0.5 * age);
        puffs.push_back({centre.x + alternate(i) * reach * out * (0.35 + 0.65 * std::sqrt(age)),
                         centre.y + radius * (0.5 + 1.3 * age * hash(i, 2, 6)), radius});
    }
    for (const auto [x, y] : canvas.area()) {
        const double depth = depthIn(puffs, placeOf(x, y));
        if (depth <= 0 || -y <= centre.y || depth + 0.3 * Noise{6}(x, y, {3, 3}) < age * age * 0.85) continue;
        const double lit = depth - depthIn(puffs, placeOf(x, y) + Vec{1, 1.5});
        const Colour colour = dust(2 + lit * (2 + reach * 0.1) - age * 0.6);
        canvas.set(x, y,
                   canvas.painted(x, y) ? mix(canvas.at(x, y), colour, 0.55) : withOpacity(colour, 0.55));
    }
}

void paintSpecks(Canvas& canvas, Vec centre, double reach, double age, const Ramp& ramp) {
    for (int i = 0; i < 12; ++i) {
        if (age > mix(0.6, 1.1, hash(i, 0, 8))) continue;
        const Vec thrown = heading(10 + 14.5 * i) * (reach * mix(0.7, 1.15, hash(i, 1, 8)));
        const Vec p = centre + thrown * std::sqrt(age) - Vec{0, reach * 0.45 * age * age};
        plot(canvas, p - unit(thrown), ramp(ramp.lightest() - 2 - age));
        plot(canvas, p, ramp(ramp.lightest() - 2 * age));
    }
}

void paintTrickle(Canvas& canvas, Vec top, double spread, double drop, double phase) {
    for (int i = 0; i < drop / 3; ++i) {
        const double t = std::fmod(phase + hash(i, floorInt(top.x), 9), 1.0);
        const Vec p = top + Vec{spread * mix(-1, 1, hash(i, 1, 9)), -drop * t};
        plot(canvas, p, dust(3));
        plot(canvas, p + Vec{0, 1}, dust(2));
        if (i % 4 != 0) continue;
        plot(canvas, p + Vec{1, 0}, dust(1));
        plot(canvas, p + Vec{1, 1}, dust(3));
    }
}

}  // namespace art::creatures
