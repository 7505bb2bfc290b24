#include "caverns/mushroom.hpp"

#include "caverns/setting.hpp"
#include "kit/random.hpp"

namespace art::caverns {
namespace {

/// The height of the gills' oval as a share of its width.
constexpr double underside = 0.24;

Vec capOf(const Mushroom& m) { return m.foot + Vec{m.lean, -m.height}; }
double tiltOf(const Mushroom& m) { return std::clamp(m.lean / m.radius * 0.25, -0.24, 0.24); }
int seedOf(const Mushroom& m) { return roundInt(m.height * 7 + m.radius); }

void paintTendrils(Canvas& canvas, const Ramp& ramp, const Mushroom& m) {
    Random random(seedOf(m));
    for (int i = 0; i < (m.radius - 7) * 0.4; ++i) {
        const Vec top = capOf(m) + Vec{1, tiltOf(m)} * (m.radius * random(-0.95, 0.95));
        const Vec drop{0, m.radius * random(0.35, 1.1)};
        canvas.line(top, top + drop, ramp(3));
        canvas.set(top + drop * std::fmod(random() + m.phase, 1.0), ramp(6));
        canvas.line(top + drop, top + drop + Vec{0, 1}, ramp(6.6));
    }
}

/// Whether a point of the dome, in radii from the cap's middle, is on a wart.
bool onWart(const Mushroom& m, Vec p) {
    const double spacing = 3.5 + m.radius * 0.13;
    const Vec at = Vec{std::asin(p.x * 0.95), (p.y - 0.2 * p.x * p.x) * 1.35} * (m.radius / spacing);
    const int row = floorInt(at.y);
    const double along = at.x + hash(row, 0, seedOf(m));
    const auto die = [&](int n) { return hash(floorInt(along), row, seedOf(m) + n); };
    const Vec offset{along - std::floor(along) - mix(0.3, 0.7, die(1)), at.y - row - mix(0.3, 0.7, die(2))};
    return length(offset) < mix(0.1, 0.33, die(3));
}

void paintCap(Canvas& canvas, const Ramp& ramp, const Mushroom& m) {
    const Noise noise{seedOf(m)};
    const double throb = 0.45 * wave(m.phase);
    for (const auto [x, y] : areaAround(capOf(m), Vec{1.3, 1.6} * m.radius)) {
        const Vec p = (centreOf(x, y) - capOf(m)) * (1 / m.radius);
        const double u = p.x + p.y * tiltOf(m);
        const double v = p.y - p.x * tiltOf(m) + 0.035 * noise(x, 0, {m.radius * 0.3 + 2});
        const double under = length({u, v / underside});
        const double dome = std::pow(std::abs(u), 1.7) + std::pow(std::abs(v) / m.dome, 1.7);
        if (under < 1) {
            const bool gill = std::sin(std::atan2(v / underside, u) * std::round(m.radius * 0.5)) > 0.3;
            const double rim = v < 0 ? 6.8 : 5;
            canvas.set(x, y, ramp((under > 0.88 ? rim : 6.9 - 2.6 * under - (gill ? 1.5 : 0)) + throb));
        } else if (v < 0 && dome < 1) {
            const double edge = dome > 1 - 2.5 / m.radius ? 1.3 : 0;
            const double tone = 1.4 + 2.6 * smoothstep(0.8 + m.dome * 2.6, 0.8, under) + edge - u * 0.5;
            canvas.set(x, y, ramp(tone + (onWart(m, {u, v}) ? 2.5 + throb : interlace(y, 0.6))));
        }
    }
}

void paintStalk(Canvas& canvas, const Ramp& ramp, const Mushroom& m) {
    const Noise noise{seedOf(m)};
    for (int y = floorInt(capOf(m).y); y < m.foot.y; ++y) {
        const double t = (m.foot.y - y) / m.height;
        const double below = (y - capOf(m).y) / m.radius;
        const double middle = m.foot.x + m.lean * t * (1.9 * t - 0.9);
        const double ring = m.radius > 14 && below > 0.55 && below < 0.8 ? below - 0.55 : 0;
        const double half = 0.7 + m.radius * (0.09 + 0.13 * std::pow(1 - t, 2) + ring * 0.4);
        const double shadow = m.radius > 14 && below >= 0.8 && below < 0.92 ? 1.3 : 0;
        for (int x = roundInt(middle - half); x < middle + half; ++x) {
            const double u = (x + 0.5 - middle) / half;
            const double fibre = 0.7 * noise(u * half, y, {2.5, 22, 4});
            const double light = 3.4 * smoothstep(2.6, 0, below) - u * 0.8 + (u < -0.65 ? 1.2 : 0);
            canvas.set(x, y, ramp(1.0 + light + fibre + ring * 4 - shadow));
        }
    }
}

}  // namespace

void paintMushroom(Canvas& canvas, const Ramp& ramp, const Mushroom& mushroom) {
    paintTendrils(canvas, ramp, mushroom);
    paintCap(canvas, ramp, mushroom);
    paintStalk(canvas, ramp, mushroom);
}

}  // namespace art::caverns
