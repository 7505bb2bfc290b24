// The desktop icon: the emblem on a tile of dusk.
#include "title/emblem.hpp"
#include "title/subjects.hpp"

namespace art::title {

Pictures paintIcon() {
    constexpr Ramp dusk{0x14163a, 0x1c1e48, 0x282858, 0x382e68, 0x4c3874, 0x66407c, 0x844880};
    constexpr double corner = 11;
    Canvas canvas({-32, 0, 32, 64});
    for (const auto [x, y] : canvas.area()) {
        const Vec p = centreOf(x, y) - Vec{0, 32};
        const double in = corner - length({std::max(0.0, std::abs(p.x) - 32 + corner),
                                           std::max(0.0, std::abs(p.y) - 32 + corner)});
        if (in > 0) canvas.set(x, y, in < 1.2 ? ink : dusk(y / 9.5 + 0.2 * alternate(y)));
    }
    paintSun(canvas, {0, 30}, 15);
    paintHorns(canvas, {{2, 49, 7.5}, {14, 46, 7}, {23, 35, 5.4}, {24, 21, 3.6}, {18, 10, 1.9}, {11, 5, 0.4}},
               5);
    return {{"title/icon", canvas}};
}

}  // namespace art::title
