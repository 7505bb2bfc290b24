#include "kit/building.hpp"

#include "kit/masonry.hpp"

namespace art::building {
namespace {

/// Pixels to the nearest whole `place`, when they are `spacing` apart.
double toJoint(double place, double spacing) { return std::abs(place - std::round(place)) * spacing; }

/// One row of something round, in stones that crowd toward its edges.
void turnRow(Relief& stone, Knot row, int course, double tone, int material = 0) {
    for (const auto [x, y] : areaAround(row.centre(), {row.radius, 0})) {
        const double u = (x + 0.5 - row.x) / row.radius;
        if (std::abs(u) >= 1) continue;
        const double round = std::sqrt(1 - u * u);
        const double joints = brickTone(row.x + std::asin(u) * row.radius, y, course);
        stone.put(x, y, {row.z + row.radius * 0.7 * round, tone + joints - 0.5 * u, material});
    }
}

/// A gallery that juts out on corbels, under a hollow-sided roof with a pinnacle at each side.
void sculptHead(Relief& stone, const Tower& tower, int course) {
    const double wide = tower.radius * 1.22 + 0.6;
    const double deep = tower.radius * 0.7 + 2;
    for (double down = 0; down < deep * 1.7; ++down) {
        const double corbel = saturate((down - deep) / (deep * 0.7));
        const Knot row{tower.x, tower.top + down, mix(wide, tower.radius, corbel), tower.z + 1};
        turnRow(stone, row, course, corbel > 0 ? -1.1 : 0.3);
    }
    for (int i = -2; i <= 2 && tower.radius > 8; ++i)
        cutWindow(stone,
                  {tower.x + std::sin(i * 0.5) * wide, tower.top + deep * 0.85, wide * 0.1, wide * 0.1},
                  floorInt(tower.top + deep * 1.25), 0);
    for (double up = 0; up < tower.spire; ++up) {
        const double radius = 0.55 + (wide + 1) * std::pow(1 - up / tower.spire, 1.7);
        turnRow(stone, {tower.x, tower.top - up, radius, tower.z + 2}, 3, -0.5, iron);
    }
    for (const double side : {-1.0, 1.0}) {
        const double x = tower.x + side * wide;
        sculptRod(stone,
                  {{x - side, tower.top + deep, wide * 0.1, tower.z + 3},
                   {x + side * wide * 0.12, tower.top, wide * 0.13, tower.z + 3},
                   {x + side * wide * 0.14, tower.top - tower.spire * 0.36, 0.3, tower.z + 3}},
                  0, iron);
    }
}

double buildingTone(const Relief& relief, int x, int y) {
    constexpr Noise stains{9};
    const double tone = masonryTone(relief, x, y) + 0.45 * stains(x, y, {6, 26});
    if (!relief.solid(x - 1, y) && relief.solid(x + 1, y))
        return std::max(tone, 5.4 + relief.at(x, y).tone * 0.6 + stains(x, y, {9, 9, 1}));
    return relief.solid(x + 1, y) ? tone : std::min(tone, 1.0);
}

}  // namespace

double brickTone(double x, int y, int course) {
    const int row = floorInt(1.0 * y / course);
    const double along = x / (course * 2.1) + row * 0.5 + 0.3 * hash(row, 0, 41);
    const double shade = hash(floorInt(along), row, 42) - 0.5;
    const bool upright = course > 3 && toJoint(along, course * 2.1) < 0.5;
    if (wrap(y, course) == 0 || upright) return shade - std::min(1.2, course * 0.17);
    return shade + (course > 4 && wrap(y, course) == 1 ? 0.5 : 0);
}

void layCourses(Relief& stone, Random& random, Area area, double z, double course, double tone) {
    for (double y = area.top; y < area.bottom; y += course) {
        for (double x = area.left; x < area.right - 1;) {
            const double size = area.right - x < course * 2.75 ? area.right - x : course * random(1.2, 2.2);
            sculptBlock(stone, random, {{x, y, z}, {size + 0.8, course + 0.8}, 0.8, tone});
            x += size;
        }
    }
    for (const auto [x, y] : Area{area.left + 2, area.top + 2, area.right - 2, area.bottom})
        stone.put(x, y, {z - 1, -3});  // Mortar, or the sky would show where four corners meet.
}

void cutArch(Relief& stone, const Arch& arch, const Ring& ring) {
    const double radius = arch.half + arch.point;
    const double sweep = std::atan2(arch.rise(), arch.point);
    const double wedges = std::floor(sweep * radius / ring.width) + 0.5;  // The half is the keystone's.
    for (const auto [x, y] : arch.widened(ring.width).downTo(stone.area().bottom)) {
        const double out = arch.outside(x, y);
        const Vec p{std::abs(x + 0.5 - arch.x) + arch.point, arch.springing - y - 0.5};
        if (out < 0) stone.set(x, y, {});
        if (out < 0 || out > ring.width || (p.y < 0 && !ring.jambs)) continue;
        const double wedge = (p.y < 0 ? p.y / radius : std::atan2(p.y, p.x)) / sweep * wedges;
        const double joint = toJoint(wedge, (radius + out) * sweep / wedges);
        const double bevel = std::min({joint, out + 0.6, ring.width - out, ring.width / 4.5});
        const double shade = joint < 0.55 ? -2.2 : hash(floorInt(wedge), floorInt(arch.x), 1);
        stone.set(x, y, {ring.z + bevel * 1.2, ring.tone + shade});
    }
}

void cutWindow(Relief& stone, const Arch& arch, int sill, double heat) {
    const Area pane = arch.downTo(sill);
    for (const auto [x, y] : arch.widened(2).downTo(sill + 1)) {
        Surface surface = stone.at(x, y);
        const double out = y < sill ? arch.outside(x, y) : std::max(0.5, arch.outside(x, y));
        if (!stone.solid(x, y) || out > (arch.half > 2.5 ? 2 : 0)) continue;
        const bool bar = arch.half > 3.5 && (x == floorInt(arch.x) || wrap(sill - y, 9) == 0);
        const double fire =
            heat * (3.4 + 3.8 * (y - pane.top) / pane.height() - std::min(1.5, 2 + out) * 0.6);
        if (out > 0)
            surface.tone += x < arch.x && y < sill ? -1 : 1.2;
        else
            surface = {surface.z, bar ? 0 : fire, glow};
        stone.set(x, y, surface);
    }
}

void sculptRod(Relief& relief, const Path& knots, double tone, int material) {
    for (const Knot knot : sampled(knots, 0.5))
        relief.blob(knot.centre(), Vec{1, 1, 1} * std::max(knot.radius, 0.65), tone, material);
}

void sculptHorn(Relief& relief, const Path& knots, double ridge, double tone, int material) {
    const Path path = sampled(knots, 0.4);
    for (int i = 0; i < countOf(path); ++i) {
        const Knot knot = clampedAt(path, i);
        const Knot step = clampedAt(path, i + 2) - clampedAt(path, i - 2);
        const Vec along = unit({step.x, step.y});
        const double growth = std::fmod(i * 0.4 / ridge, 1.0);
        const double ring = growth < 1.2 / ridge ? -1.5 : 0.5 - growth * 0.6;
        const double radius = std::max(0.6, knot.radius * (1.03 - 0.07 * growth));
        for (double across = -radius; across <= radius; across += 0.4) {
            const double height = std::sqrt(std::max(0.0, radius * radius - across * across));
            const Vec at = knot.centre() + Vec{-along.y, along.x} * across + along * (height * 0.3);
            const Vec off = centreOf(floorInt(at.x), floorInt(at.y)) - knot.centre();
            const double aside = std::min(std::abs(cross(off, along).z), knot.radius);
            relief.put(floorInt(at.x), floorInt(at.y),
                       {knot.z + std::sqrt(knot.radius * knot.radius - aside * aside),
                        tone + ring * smoothstep(1, 3, radius), material});
        }
    }
}

void sculptTower(Relief& stone, Random& random, const Tower& tower, double lit) {
    const int course = std::clamp(roundInt(tower.radius / 4.5), 3, 8);
    const double storey = 14 + tower.radius * 1.5;
    Relief shaft(areaAround({tower.x, 0}, {tower.radius * 2 + 12, 1.0 * stone.area().bottom}));
    for (double y = tower.top; y < stone.area().bottom; ++y) {
        const double floors = (y - tower.top) / storey;
        const double swell = std::min(std::floor(floors), 4.0) * tower.radius * 0.05;
        const bool band = floors > 1 && (floors - std::floor(floors)) * storey < course * 0.6;
        turnRow(shaft, {tower.x, y, tower.radius + swell + (band ? 1.2 : 0), tower.z}, course,
                band ? 0.6 : 0);
    }
    const double pane = 0.75 + tower.radius * 0.1;
    for (double y = tower.top + storey * (tower.radius > 8 ? 1.45 : 0.7); y < stone.area().bottom;
         y += storey) {
        const Arch window{std::round(tower.x + random(-0.45, 0.45) * tower.radius), y, pane, pane};
        const double heat = random(0.7, 1);
        cutWindow(shaft, window, floorInt(y + pane * 3.6), random.chance(lit) ? heat : 0);
    }
    const Noise noise{random.seed()};
    const double slope = random.chance(0.5) ? 0.8 : -0.8;
    const auto fallen = [&](int x) {
        const double stepped = std::floor(1.0 * x / course) * course;
        return tower.radius * (1 + 0.6 * noise(stepped, 0, {7})) + (stepped - tower.x) * slope;
    };
    for (const auto [x, y] : shaft.area())
        if (shaft.solid(x, y) && (tower.spire > 0 || y > tower.top + fallen(x)))
            stone.put(x, y, shaft.at(x, y));
    if (tower.spire <= 0) return;

    Relief head(shaft.area());
    sculptHead(head, tower, course);
    for (const auto [x, y] : head.area())
        if (head.solid(x, y)) stone.put(x, y, head.at(x, y));
}

Canvas lightBuilding(const Relief& relief, const Palette& palette) {
    const std::array ramps{palette.stone, palette.iron, palette.gold};
    Canvas canvas(relief.area());
    for (const auto [x, y] : relief.area()) {
        const Surface& surface = relief.at(x, y);
        if (!relief.solid(x, y) || surface.owner == glow) continue;
        canvas.set(x, y, ramps.at(static_cast<std::size_t>(surface.owner))(buildingTone(relief, x, y)));
    }
    canvas.removeOrphans();
    for (const auto [x, y] : relief.area())
        if (relief.at(x, y).owner == glow) canvas.set(x, y, palette.glow(relief.at(x, y).tone));
    return canvas;
}

}  // namespace art::building
