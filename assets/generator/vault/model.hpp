// Solids given by their distance from a place, and the isometric ray caster that lights them.
// Rays are cast in the grid's own projection, so neighbouring tiles meet exactly.
#pragma once

#include <functional>

#include "kit/canvas.hpp"
#include "kit/curve.hpp"
#include "vault/setting.hpp"

namespace art::vault {

/// Negative inside.
using Shape = std::function<double(Vec)>;

/// The paint at a place on a surface, as it looks on a face turned to the left.
using Skin = std::function<Paint(Vec)>;

struct Part {
    Shape shape;
    Skin skin;
};

using Model = std::vector<Part>;

/// With bevelled edges, which catch the light.
Shape box(Vec low, Vec high);

/// A square block about the axis.
Shape slab(double half, double bottom, double top);

/// Turned about the axis. Each key of the profile is a radius and a height, from the bottom up.
Shape turned(const std::vector<Vec>& profile);

Shape ball(Vec centre, double radius);
Shape ring(Vec centre, Vec axis, double radius, double wire);

/// An opening through y with a round head, whose middle is at height `spring`.
Shape opening(double radius, double spring, double sill);

Shape without(const Shape& shape, const Shape& hole);

Skin plain(const Ramp& ramp, double tone);

/// Veined, as marble is.
Skin veined(const Ramp& ramp, double tone, int seed);

/// Blocks laid in courses `course` high.
Skin coursed(const Ramp& ramp, double tone, double course, int seed);

Model operator+(Model model, const Model& more);
Model moved(Model model, Vec offset);

/// With x and y exchanged, before it is lit.
Model transposed(Model model);

/// The model's origin shows at pixel (0, 0).
Canvas render(const Model& model, Area area, double scale = 1);

}  // namespace art::vault
