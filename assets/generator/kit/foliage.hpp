// Leaves and grass, painted dab by dab: too small to sculpt and light.
#pragma once

#include "kit/canvas.hpp"
#include "kit/random.hpp"

namespace art {

/// Paints plants on one canvas from one ramp.
class Foliage {
public:
    Foliage(Canvas& canvas, Random& random, const Ramp& ramp)
        : m_canvas(canvas), m_random(random), m_ramp(ramp) {}

    struct Blade {
        double height = 0;
        double lean = 0;  ///< How far the tip is from the root, as a share of the height.
        double width = 1;
        double tone = 0;
        double tipTone = 0;
    };

    /// Two tones only: any more and a field turns to static.
    void blade(Vec root, const Blade& blade);

    /// A fan of blades whose tips are `gleam` steps lighter.
    void tuft(Vec root, double height, double tone, double gleam = 1);

    /// A dome of small leaves, bright at the top left and ragged below.
    void clump(Vec centre, Vec radii, double tone);

    /// A dome of clumps about `clumpRadii` in size, standing on `base`.
    void canopy(Vec base, Vec radii, Vec clumpRadii, double tone);

    /// A thread of moss or creeper.
    void thread(Vec top, double drop, double tone);

    /// An arching, saw-edged fern leaf; `angle` is in radians from upright.
    void frond(Vec root, double angle, double size, double tone);

    /// A tree on the horizon, a few pixels of trunk and two clumps.
    void distantTree(Vec foot, double height);

private:
    Canvas& m_canvas;
    Random& m_random;
    Ramp m_ramp;
};

}  // namespace art
