// One frame of a character, sculpted from simple solids, with pencil strokes and small drawings on top.
#pragma once

#include <string_view>
#include <vector>

#include "kit/colour.hpp"
#include "kit/rig.hpp"

namespace art {

struct Material {
    static constexpr int brightest = 6;

    Ramp ramp;   ///< The outline, then six tones.
    Colour rim;  ///< The cool light on back edges; clear for none.
    double gloss = 0;
    bool glows = false;  ///< Brightest where it faces the viewer, whatever the light.
};

/// Shapes in one part melt together. A dark contour parts two parts, and a lighter crease two muscles.
struct Tissue {
    const Material* material = nullptr;
    int part = 0;
    int muscle = 0;     ///< 0 for none.
    double melt = 0;    ///< Pixels over which it blends into the rest of its part.
    double tone = 0;    ///< Ramp steps added to the light.
    double weight = 1;  ///< Above 1 keeps a thin thing from falling between pixels.
};

struct Shape {
    enum class Kind : unsigned char { Cone, Egg, Block, Facet };

    Kind kind = Kind::Cone;
    Tissue tissue;
    Frame frame;       ///< At its centre; a cone lies along x.
    Vec size;          ///< Radii or half sides; or a cone's half length, first radius and last radius.
    double reach = 0;  ///< The radius of a sphere that holds it.
    std::array<Vec, 3> corners{};  ///< A facet's, in its frame, anticlockwise.
    bool hollow = false;           ///< Cut out of the part's earlier shapes, and lined with its own material.

    /// Negative inside.
    double distance(Vec p) const;

    Shape& melting(double pixels) {
        tissue.melt = pixels;
        return *this;
    }
    Shape& lighter(double steps) {
        tissue.tone += steps;
        return *this;
    }
};

/// A one-pixel line over the lit pixels of one part.
struct Stroke {
    Vec from;
    Vec to;
    int part = 0;
    const Material* material = nullptr;  ///< If null, `level` is added to the tone already there.
    int level = 0;
};

/// A letter's meaning in a drawing.
struct Ink {
    char letter = 0;
    const Material* material = nullptr;
    int level = 0;
};

/// Pixels placed one by one, for what is too small to sculpt. A digit is a tone of the part, a dot is clear.
/// What is painted in several bands is drawn anew for each: the sizes stand side by side, a space apart.
struct Drawing {
    std::vector<std::string_view> rows;
    std::vector<Ink> inks{};
};

struct Stamp {
    Frame topLeft;
    const Drawing* drawing = nullptr;
    Tissue tissue;
};

/// Each shape takes the part, material and muscle last chosen.
class Figure {
public:
    const std::vector<Shape>& shapes() const { return m_shapes; }
    const std::vector<Stroke>& strokes() const { return m_strokes; }
    const std::vector<Stamp>& stamps() const { return m_stamps; }
    int parts() const { return m_tissue.part; }

    void part(const Material& material, double melt, double tone = 0);

    /// Changes material within the part, with a hard edge.
    void use(const Material& material, double weight = 1);
    Figure& muscle();
    Figure& plain();

    Shape& cone(Vec from, Vec to, double fromRadius, double toRadius);
    Shape& egg(const Frame& frame, Vec radii);
    Shape& ball(Vec centre, double radius) { return egg({centre}, {radius, radius, radius}); }
    Shape& block(const Frame& frame, Vec halfSides);

    /// A flat triangle. Facets read as hard, where eggs read as soft.
    Shape& facet(Vec a, Vec b, Vec c, double halfThickness = 0.45);

    /// An egg-shaped pit in the part so far.
    Shape& hollow(const Frame& frame, Vec radii, const Material& lining);
    void tube(const std::vector<Vec>& path, const std::vector<double>& radii, int segments);

    /// A tube with growth rings pencilled across it.
    void horn(const std::vector<Vec>& path, const std::vector<double>& radii, int rings);

    void stamp(Vec topLeft, const Drawing& drawing) { stamp(Frame{topLeft}, drawing); }

    /// The frame may be pitched or mirrored, but not turned or rolled.
    void stamp(const Frame& topLeft, const Drawing& drawing);
    void shade(Vec from, Vec to, int steps);
    void pencil(Vec from, Vec to, const Material& material, int level);

    /// Copies in the parts of a figure that was built about its own origin. Drawings keep their size.
    void add(const Figure& piece, const Frame& at, double scale = 1);

    /// Carries one part, counted from 1, from the figure's own coordinates to those of `to`.
    void move(int part, const Frame& to);

private:
    std::vector<Shape> m_shapes;
    std::vector<Stroke> m_strokes;
    std::vector<Stamp> m_stamps;
    Tissue m_tissue;
    int m_muscles = 0;
};

}  // namespace art
