// Architecture to sculpt into a relief: walls, arches, windows and towers, and the light on them.
#pragma once

#include "kit/canvas.hpp"
#include "kit/rock.hpp"

namespace art::building {

/// What a surface is made of, kept as its `owner`. Stone is 0. A glow is not lit: its tone is its colour.
constexpr int iron = 1;
constexpr int gold = 2;
constexpr int glow = 3;

struct Palette {
    Ramp stone;
    Ramp iron = stone;
    Ramp gold = stone;
    Ramp glow = stone;
};

/// An opening that runs down without end.
struct Arch {
    double x = 0;
    double springing = 0;  ///< The row where the curve begins.
    double half = 0;
    double point = 0;  ///< 0 is round, and `half` is a lancet.

    /// Pixels from its edge, below 0 inside.
    double outside(int px, int py) const {
        return length({std::abs(px + 0.5 - x) + point, std::min(py + 0.5 - springing, 0.0)}) - half - point;
    }
    double rise() const { return std::sqrt(half * (half + 2 * point)); }
    Arch widened(double by) const { return {x, springing, half + by, point}; }
    Area downTo(int sill) const {
        return {floorInt(x - half), floorInt(springing - rise()), floorInt(x + half) + 1, sill};
    }
};

/// The joints and shades of stones too small to sculpt, in courses `course` pixels high.
double brickTone(double x, int y, int course);

/// Fills `area` with courses of dressed blocks.
void layCourses(Relief& stone, Random& random, Area area, double z, double course, double tone);

/// The wedge stones round an arch.
struct Ring {
    double width = 9;
    double z = 6;
    double tone = 0.6;
    bool jambs = true;  ///< Whether it runs on down the sides.
};

/// Takes out whatever was inside the arch, and rings it.
void cutArch(Relief& stone, const Arch& arch, const Ring& ring);

/// A window in whatever is there. At `heat` 0 it is dark, and at 1 it reaches the top of the glow's ramp.
void cutWindow(Relief& stone, const Arch& arch, int sill, double heat);

/// Anything round and thin: a bar, a spike, a rib.
void sculptRod(Relief& relief, const Path& knots, double tone, int material = 0);

/// A rod with a growth ring every `ridge` pixels.
void sculptHorn(Relief& relief, const Path& knots, double ridge, double tone, int material = 0);

struct Tower {
    double x = 0;
    double top = 0;  ///< The eaves.
    double radius = 0;
    double z = 0;
    double spire = 0;  ///< The roof's height. At 0 the top is broken off.
};

/// A round tower from the foot of the relief, with windows of which the share `lit` have a fire behind them.
void sculptTower(Relief& stone, Random& random, const Tower& tower, double lit);

/// Lit from the upper left, with a bright rim on that side and rain stains.
Canvas lightBuilding(const Relief& relief, const Palette& palette);

}  // namespace art::building
