// Planets and moons: lit spheres of gas, sea or stone, some with rings.
#include "kit/heavens.hpp"
#include "planets/setting.hpp"
#include "planets/subjects.hpp"

namespace art {
namespace {

using namespace planets;

constexpr Ramp roseRamp{0x181640, 0x2c2258, 0x4c3070, 0x7c4484, 0xb05e8c, 0xdc8894, 0xf8b8a4, 0xffe6c8};
constexpr Ramp lilacRamp{0x181640, 0x262256, 0x3a3270, 0x564a8c, 0x7c68a6, 0xa88ebe, 0xd4bcd4, 0xf8ebe4};
constexpr Ramp seaRamp{0x101438, 0x14204c, 0x183462, 0x1c5078, 0x22728c, 0x349aa0, 0x68c4b4, 0xc0ecd4};
constexpr Ramp landRamp{0x101438, 0x1a2048, 0x243458, 0x305464, 0x4a7c70, 0x7ca47c, 0xbcc490, 0xf0e0b0};

enum class Kind : unsigned char { Gas, Sea, Stone };

struct World {
    const char* name;
    Kind kind;
    double radius;
    Ramp ramp;
    int seed;
    double haze = 0;
    bool ringed = false;
    double tilt = 0;  ///< Degrees clockwise.

    /// The north pole, which leans toward the viewer.
    Vec pole() const { return unit(heading(tilt - 90) + Vec{0, 0, 0.27}); }
};

constexpr std::array worlds{World{"giant", Kind::Gas, 88, roseRamp, 3, 0, true, -17},
                            World{"ocean", Kind::Sea, 50, seaRamp, 8},
                            World{"moon", Kind::Stone, 28, lilacRamp, 9},
                            World{"far_ringed", Kind::Gas, 12, seaRamp, 4, 0.2, true, 22},
                            World{"far_gas", Kind::Gas, 17, roseRamp, 6, 0.25, false, 12},
                            World{"far_moon", Kind::Stone, 10, lilacRamp, 2, 0.2},
                            World{"far_ember", Kind::Stone, 6, roseRamp, 7, 0.15}};

/// The rings' tone at a distance in radii from the centre, or 0 where there is a gap.
double ringTone(const World& world, double out) {
    const bool detailed = world.radius > 40;
    const bool gap = detailed && std::abs(out - 1.76) < 0.035;
    if (!world.ringed || out < 1.3 || out > 2.08 || gap) return 0;
    const double grooves = Noise{world.seed}(0, out * world.radius, {1, 3.4});
    return 2.6 + 2.5 * smoothstep(1.3, 1.6, out) - 1.0 * smoothstep(1.7, 1.9, out) + 0.9 * grooves;
}

/// Where a ray from `from` meets the plane of the rings, as a multiple of `along`.
double toRings(const World& world, Vec from, Vec along) {
    return -dot(from, world.pole()) / dot(along, world.pole());
}

double daylight(const World& world, Vec normal) {
    const double day = smoothstep(-0.42, 0.95, dot(normal, toSun));
    const double reach = toRings(world, normal, toSun);
    return reach > 0 && ringTone(world, length(normal + toSun * reach)) > 0 ? day * 0.5 : day;
}

/// Belts that follow the latitude, curl at their edges and wind round one great storm.
Colour gasColour(const World& world, Vec normal, double day) {
    const Noise noise{world.seed};
    const Vec east = heading(world.tilt);
    Vec map = Vec{std::asin(dot(normal, east)), std::asin(dot(normal, world.pole()))} * world.radius;
    const Vec eye = Vec{-0.3, 0.42} * world.radius;
    const Vec offset{(map.x - eye.x) / 1.8, map.y - eye.y};
    const double storm = smoothstep(world.radius * 0.2, 0, length(offset));
    const Vec turn = heading(storm * 400);
    map = eye + Vec{(offset.x * turn.x - offset.y * turn.y) * 1.8, offset.x * turn.y + offset.y * turn.x};

    const double latitude = map.y + 3.6 * noise.fractal(map.x, map.y, {20, 8, 1}, 3);
    const double belt = noise.fractal(0, latitude, {1, 3 + world.radius / 11, 2}, 3);
    const bool pale = world.radius > 40 && noise(0, latitude, {1, 11, 3}) > 0.3;
    return (pale ? lilacRamp : world.ramp)(0.6 + 5.6 * day + belt * (0.9 + 1.5 * day));
}

Colour seaColour(const World& world, Vec normal, double day) {
    const Noise noise{world.seed};
    const Vec map = mapOf(normal, world.radius * 1.8);
    const auto cloudAt = [&](Vec p) {
        const Vec blown =
            p + Vec{noise(p.x, p.y, {22, 18, 1}) * 14, noise(p.x, p.y, {26, 22, 2}) * 8 + p.x * 0.3};
        return noise.fractal(blown.x, blown.y, {34, 8, 3}, 4) - 0.2;
    };
    if (cloudAt(map) > 0) return lilacRamp(0.5 + 6.3 * day + 3 * cloudAt(map));
    const double land = noise.fractal(map.x, map.y, {30, 28, 4}, 4) - 0.08;
    const double tone = 0.4 + 4.9 * day - (cloudAt(map + toSun * 3) > 0 ? 1 : 0);
    if (land > 0) return landRamp(tone + day * (0.3 + 1.4 * noise.fractal(map.x, map.y, {8, 8, 5}, 2)));
    return world.ramp(tone + (land > -0.1 ? day : 0));
}

Colour stoneColour(const World& world, Vec normal, double day, const std::vector<Crater>& craters) {
    const Vec map = mapOf(normal, 60);
    double tone = Noise{world.seed}.fractal(map.x, map.y, {24, 22}, 4) > 0.05 ? -1 : 0;
    for (const Crater& crater : craters) tone += craterTone(crater, normal, toSun, 0);
    return world.ramp(0.8 + 5.8 * day + tone * (0.4 + 0.7 * day));
}

Colour discColour(const World& world, Vec p, const std::vector<Crater>& craters) {
    const Vec normal = onSphere(p);
    const double day = daylight(world, normal);
    // The limb is bright toward the sun, and on the night side it catches the nebula's glow.
    const double inward = (1 - length(p)) * world.radius;
    const double sunward = dot(unit(p), toSun);
    if (inward < 1.1) return sunward > -0.1 ? world.ramp(4 + 3.6 * sunward) : seaRamp(2.2 - 1.8 * sunward);
    if (inward < -sunward * world.radius / 22) return seaRamp(2);

    if (world.kind == Kind::Gas) return gasColour(world, normal, day);
    if (world.kind == Kind::Sea) return seaColour(world, normal, day);
    return stoneColour(world, normal, day, craters);
}

/// Clear where there is no ring, or the planet is in front of it.
Colour ringColour(const World& world, Vec p) {
    const Vec at{p.x, p.y, toRings(world, p, {0, 0, 1})};
    const double tone = ringTone(world, length(at));
    if (tone == 0 || (length(p) < 1 && at.z < 0)) return {};
    const bool eclipsed = dot(at, toSun) < 0 && length(cross(at, toSun)) < 1;
    const double lit = eclipsed ? tone * 0.3 : tone - 0.4 * at.x;
    return (length(at) > 1.56 ? lilacRamp : world.ramp)(lit);
}

Canvas paintWorld(const World& world) {
    Canvas canvas(areaAround({}, Vec{2.2, 1.3} * world.radius));
    const std::vector<Crater> craters = scatterCraters(world.seed, floorInt(world.radius * 0.6), 2);
    for (const auto [x, y] : canvas.area()) {
        const Vec p = centreOf(x, y) * (1 / world.radius);
        Colour colour = ringColour(world, p);
        if (colour.clear() && length(p) < 1) colour = discColour(world, p, craters);
        if (!colour.clear()) canvas.set(x, y, mix(colour, air, world.haze));
    }
    canvas.removeOrphans();
    return cropped(canvas);
}

}  // namespace

Pictures paintWorlds() {
    Pictures pictures;
    for (const World& world : worlds)
        pictures.push_back({std::string("planets/") + world.name, paintWorld(world)});
    return pictures;
}

}  // namespace art
