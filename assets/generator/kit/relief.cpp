#include "kit/relief.hpp"

namespace art {

void Relief::put(int x, int y, Surface surface) {
    if (surface.z > at(x, y).z) set(x, y, surface);
}

void Relief::blob(Vec centre, Vec radii, double tone, int owner) {
    for (const auto [x, y] : areaAround(centre, radii)) {
        const double u = (x + 0.5 - centre.x) / radii.x;
        const double v = (y + 0.5 - centre.y) / radii.y;
        const double inside = 1 - u * u - v * v;
        if (inside > 0) put(x, y, {centre.z + radii.z * std::sqrt(inside), tone, owner});
    }
}

Vec Relief::normal(int x, int y) const {
    // The gentler of the two one-sided slopes, so that overlaps stay crisp and grow no halo.
    const auto slope = [here = z(x, y)](double before, double after) {
        const double gentler =
            std::abs(here - before) < std::abs(after - here) ? here - before : after - here;
        return std::abs(gentler) > 1e3 ? 0 : gentler;
    };
    return unit({-slope(z(x - 1, y), z(x + 1, y)), -slope(z(x, y - 1), z(x, y + 1)), 1});
}

bool Relief::shadowed(int x, int y, Vec toLight, int reach, double thickness) const {
    const Vec step = toLight * (1 / length({toLight.x, toLight.y}));
    const Vec start = centreOf(x, y) + Vec{0, 0, z(x, y) + 1};
    for (int i = 1; i <= reach; ++i) {
        const Vec p = start + step * i;
        const double over = z(floorInt(p.x), floorInt(p.y)) - p.z;
        if (over > 0 && over < thickness) return true;
    }
    return false;
}

double Relief::cavity(int x, int y, int radius) const {
    double sum = 0;
    for (const Point axis : {Point{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        const auto rise = [&](int distance) {
            return std::clamp(z(x + distance * axis.x, y + distance * axis.y) - z(x, y), -2.0 * radius,
                              3.0 * radius);
        };
        sum += saturate((rise(radius) + rise(-radius)) / (2 * radius));
    }
    return sum / 4;
}

bool Relief::overhung(int x, int y, double step) const {
    return std::max({z(x - 1, y), z(x + 1, y), z(x, y - 1)}) > z(x, y) + step;
}

}  // namespace art
