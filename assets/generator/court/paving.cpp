#include "court/paving.hpp"

#include <optional>

#include "kit/random.hpp"

namespace art::court {
namespace {

constexpr Noise noise{251};

/// A course is as deep as its distance below this row, over `coursesPerFold`.
constexpr double vanishingY = 140;
constexpr double coursesPerFold = 13;

constexpr Ramp lapis{0x0a1030, 0x101a44, 0x142250, 0x1a2c60, 0x223a70, 0x2c4c82, 0x406496, 0x7498c0};
constexpr Ramp ochre{0x18162c, 0x2a2438, 0x403642, 0x584a4c, 0x726256, 0x8c7c62, 0xa89870, 0xc4b484};
constexpr Ramp porphyry{0x120e28, 0x1e1434, 0x2c1c40, 0x3c244c, 0x503058, 0x663e64, 0x7e5472, 0x987084};
constexpr Ramp marble{0x161c38, 0x28304e, 0x3e4666, 0x585e7c, 0x767a92, 0x9696a6, 0xb8b4b8, 0xd8d4cc};

double depthOf(double y) { return std::log(y - vanishingY) * coursesPerFold; }

int idOf(int a, int b, int salt) { return floorInt(hash(a, b, salt) * 1e6); }

/// Which of a row of stones of uneven length lies at `along`.
int stoneAlong(double along, int row) {
    const int nearest = roundInt(along);
    return along < nearest + 0.7 * (hash(nearest, row, 252) - 0.5) ? nearest - 1 : nearest;
}

/// Courses come in pairs, and here and there one great slab spans both.
Flag coursedFlag(double x, double y) {
    const double depth = depthOf(y + 1.1 * noise(x, y, {70, 14, 1}));
    const int course = floorInt(depth);
    const int pair = course / 2;
    const double size = std::exp((pair * 2 + 1) / coursesPerFold) / coursesPerFold * 3.3;
    const double along = (x - y * slant) / size + 9 * hash(pair, 0, 253);
    const int great = stoneAlong(along / 1.5, pair);
    if (hash(great, pair, 254) < 0.2) return {idOf(great, pair, 255)};
    return {idOf(stoneAlong(along + course * 0.5, course), course, 256)};
}

/// A place on a circle that lies on the floor.
struct Polar {
    double radius;  ///< 1 at the rim.
    double turn;    ///< 0 to 1.
};

Polar polarAbout(Vec centre, double halfWidth, double x, double y) {
    constexpr double coursesToRim = 4.1;
    const Vec p{(x - centre.x) / halfWidth, (depthOf(y) - depthOf(centre.y)) / coursesToRim};
    return {length(p), std::atan2(p.y, p.x) / tau + 0.5};
}

Flag ringFlag(Polar at, double rings) {
    const int ring = floorInt(at.radius * rings);
    return {idOf(ring == 0 ? 0 : floorInt(at.turn * (ring * 5 + 3) + 0.5), ring, 257), &pavingRamp, 0.3};
}

/// 0 at the middle of each of `count` sectors, and 1 at their edges.
double zigzag(double turn, double count) { return std::abs(std::fmod(turn * count, 1.0) * 2 - 1); }

/// A sun of sixteen rays on a night sky, inside a toothed border.
const Ramp& tesseraAt(Polar at) {
    const double r = at.radius;
    if (r > 0.88 || (r > 0.72 && r < 0.76)) return marble;
    if (r > 0.76) return (r - 0.76) / 0.12 > zigzag(at.turn, 28) ? porphyry : ochre;
    if (r < 0.2) return r > 0.08 && r < 0.13 ? lapis : marble;
    if (r < 0.245) return lapis;
    if (r < mix(0.72, 0.16, zigzag(at.turn, 8))) return ochre;
    return r < mix(0.02, 0.64, zigzag(at.turn, 8)) ? marble : lapis;
}

std::optional<Flag> mosaicFlag(int x, int y) {
    const int column = (x + y / 2 % 2 * 2) / 3;
    const Polar at = polarAbout({1950, 281}, 215, x, y);
    if (at.radius > 1.04) return std::nullopt;
    if (at.radius > 0.93) return Flag{idOf(floorInt(at.turn * 44), 0, 258), &pavingRamp, 0.6};
    const double worn = noise.fractal(column * 3, y, {46, 13, 2}, 3) + at.radius * 0.3;
    if (worn > 0.55) return Flag{2, &pavingRamp, noise(x, y, {3, 2}) * 0.6 - 1};
    return Flag{1, &tesseraAt(at), 0.3 + 1.1 * (hash(column, y / 2, 259) - 0.5), true};
}

}  // namespace

Flag flagAt(int x, int y) {
    if (const std::optional<Flag> mosaic = mosaicFlag(x, y)) return *mosaic;
    const Vec rough{x + 1.2 * noise(x, y, {9, 4, 3}), y + 0.45 * noise(x, y, {11, 5, 4})};
    const Polar ring = polarAbout({900, 281}, 190, rough.x, rough.y);
    Flag flag = ring.radius < 1 ? ringFlag(ring, 6) : coursedFlag(rough.x, rough.y);
    if (ring.radius < 1 && floorInt(ring.radius * 6) % 5 == 0) flag = {flag.id, &marble, -0.3};
    flag.tone += 1.3 * (hash(flag.id, 0, 260) - 0.5);
    if (hash(flag.id, 0, 261) < 0.16) {  // Cracked: each shard is a stone of its own.
        const double shard = noise.facets(rough.x, rough.y, {24, 10}, {0, 0, 1});
        flag.id += floorInt(shard * 99);
        flag.tone += shard * 0.4;
    }
    return flag;
}

}  // namespace art::court
