// A depth buffer to sculpt scenery in, and the questions that lighting asks of it.
#pragma once

#include "kit/curve.hpp"
#include "kit/grid.hpp"

namespace art {

struct Surface {
    static constexpr double nowhere = -1e6;

    double z = nowhere;
    double tone = 0;  ///< Ramp steps added to whatever the light gives.
    int owner = 0;    ///< For the sculptor to tell its shapes apart.
};

class Relief : public Grid<Surface> {
public:
    using Grid::Grid;

    /// The last row runs on downward, so that a shape cut by the edge is not lit as if it ended there.
    double z(int x, int y) const { return at(x, std::min(y, area().bottom - 1)).z; }
    bool solid(int x, int y) const { return z(x, y) > Surface::nowhere; }

    /// Keeps whichever surface is nearer.
    void put(int x, int y, Surface surface);
    void blob(Vec centre, Vec radii, double tone = 0, int owner = 0);
    void ball(Vec centre, double radius, double tone = 0) { blob(centre, {radius, radius, radius}, tone); }

    Vec normal(int x, int y) const;

    /// Whether anything within `reach` pixels blocks the light. Shapes count as `thickness` deep.
    bool shadowed(int x, int y, Vec toLight, int reach, double thickness) const;

    /// 0 on open faces, toward 1 in creases about `radius` wide.
    double cavity(int x, int y, int radius) const;

    /// Whether a neighbour beside or above stands more than `step` nearer: the place for an ink line.
    bool overhung(int x, int y, double step) const;
};

}  // namespace art
