#include "kit/ironwork.hpp"

namespace art::building {
namespace {

constexpr int plankWidth = 13;
constexpr int strapSpacing = 44;

/// A hinge's strap ends in two curls and a point.
void sculptStrap(Relief& relief, Vec hinge, double reach, double tone) {
    const auto knot = [&](double share, double down, double radius) {
        return Knot{hinge.x + reach * share, hinge.y + down, radius, hinge.z};
    };
    sculptRod(relief, {knot(0, 0, 3.6), knot(0.6, 0, 2.8), knot(0.8, 0, 3), knot(1, 0, 0.4)}, tone, iron);
    for (const double side : {-1.0, 1.0})
        sculptRod(relief,
                  {knot(0.4, 0, 2), knot(0.62, side * 5, 1.9), knot(0.68, side * 12, 1.6),
                   knot(0.56, side * 15, 1.3), knot(0.5, side * 10, 0.6)},
                  tone, iron);
    for (const double share : {0.12, 0.3, 0.48, 0.76})
        relief.blob(knot(share, 0, 0).centre() + Vec{0, 0, 3}, {1.8, 1.8, 2}, tone + 1.4, iron);
}

}  // namespace

void sculptDoors(Relief& relief, const Arch& arch, double z, double tone) {
    constexpr Noise noise{12};
    const Area area = arch.downTo(relief.area().bottom);
    Relief doors(areaAround({arch.x, 0}, {arch.half + 20, 1.0 * area.bottom}));
    for (const auto [x, y] : area) {
        const int across = floorInt(std::abs(x + 0.5 - arch.x));
        const double bevel = std::min({across % plankWidth, plankWidth - 1 - across % plankWidth, 2});
        const double grain = 0.5 * noise(x, y, {3, 30}) + 0.5 * hash(across / plankWidth, 0, 3);
        const double recess = 1.5 * smoothstep(-16, 0, arch.outside(x - 3, y - 6));
        doors.set(x, y, {z + bevel * 0.7, tone - 1 + grain - recess, iron});
    }
    for (double y = area.bottom - 22; y > area.top + 34; y -= strapSpacing) {
        const double half =
            arch.half - std::max(0.0, arch.outside(floorInt(arch.x + arch.half), floorInt(y)));
        for (const double side : {-1.0, 1.0})
            sculptStrap(doors, {arch.x + side * half, y, z + 1}, -side * (half - 7), tone + 0.2);
    }
    for (const auto [x, y] : area) {
        const double seam = std::min(std::abs(x + 0.5 - arch.x), area.bottom - y - 0.5);
        const double leak =
            4.6 + 1.6 * noise(x, y, {14, 22, 2}) - 2.5 * smoothstep(arch.springing, area.top, y);
        if (arch.outside(x, y) < 0)
            relief.set(x, y, seam < 2 ? Surface{z + 1, seam < 1 ? leak : leak - 2.6, glow} : doors.at(x, y));
    }
}

void sculptChain(Relief& relief, Vec from, Vec to, double sag, double link, double tone) {
    const auto at = [&](double t) { return mix(from, to, t) + Vec{0, sag * 4 * t * (1 - t)}; };
    const double wire = link * 0.13;
    bool open = true;
    for (double t = 0; t < 1; open = !open) {
        const Vec pace = (at(t + 0.01) - at(t)) * 100;
        const Vec along = unit({pace.x, pace.y});
        // Every other link is seen edge on, and lies over its neighbours.
        for (double degrees = 0; degrees < 360; degrees += 8) {
            const Vec turn = heading(degrees);
            const Vec aside = open ? Vec{-along.y, along.x} * (turn.y * link * 0.3) : Vec{0, 0, 1.5};
            relief.blob(at(t) + along * (turn.x * link * 0.48) + aside, {wire, wire, wire}, tone, iron);
        }
        t += link * 0.72 / length(pace);
    }
}

void sculptSpear(Relief& relief, Vec foot, Vec tip, double radius, double tone) {
    const auto below = [&](double radii, double girth) {
        const Vec at = tip + unit(foot - tip) * (radii * radius);
        return Knot{at.x, at.y, girth * radius, at.z};
    };
    sculptRod(relief, {{foot.x, foot.y, radius, foot.z}, below(7, 1)}, tone, iron);
    sculptRod(relief, {below(8, 0.8), below(5.5, 2), below(3, 1.1), below(0, 0.2)}, tone + 0.5, iron);
}

}  // namespace art::building
