// Scalars, vectors and rectangles of pixels. One unit is one pixel, and z points at the viewer.
// Scenery is laid out as the screen is, with y down; figures are posed with y up from the ground.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace art {

constexpr double pi = std::numbers::pi;
constexpr double tau = 2 * pi;

constexpr double saturate(double v) { return std::clamp(v, 0.0, 1.0); }

constexpr double mix(double a, double b, double t) { return a + (b - a) * t; }

/// 0 at `from`, 1 at `to`, eased between. `to` may be the smaller.
constexpr double smoothstep(double from, double to, double v) {
    const double t = saturate((v - from) / (to - from));
    return t * t * (3 - 2 * t);
}

inline int floorInt(double v) { return static_cast<int>(std::floor(v)); }
inline int roundInt(double v) { return floorInt(v + 0.5); }
constexpr int wrap(int v, int period) { return (v % period + period) % period; }
inline double wave(double cycles) { return std::sin(cycles * tau); }

/// -1 for even numbers and 1 for odd ones, to put things on alternate sides.
constexpr double alternate(int i) { return i % 2 == 0 ? -1 : 1; }

struct Vec {
    double x = 0;
    double y = 0;
    double z = 0;
};

constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec operator*(Vec a, double k) { return {a.x * k, a.y * k, a.z * k}; }
constexpr Vec mix(Vec a, Vec b, double t) { return a + (b - a) * t; }
constexpr double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec cross(Vec a, Vec b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(Vec a) { return std::sqrt(dot(a, a)); }
inline Vec unit(Vec a) { return a * (1 / std::max(length(a), 1e-9)); }
inline Vec heading(double degrees) { return {std::cos(degrees * tau / 360), std::sin(degrees * tau / 360)}; }
inline Vec snapped(Vec a) { return {std::round(a.x), std::round(a.y), a.z}; }

struct Point {
    int x = 0;
    int y = 0;
};

constexpr Vec centreOf(int x, int y) { return {x + 0.5, y + 0.5}; }

/// The steps to the four pixels that share a side with one: up, right, left, down.
constexpr std::array<Point, 4> sides{{{0, -1}, {1, 0}, {-1, 0}, {0, 1}}};

/// The pixels from (left, top) up to but not including (right, bottom). Iterates in reading order.
struct Area {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    struct Iterator {
        const Area* area;
        Point at;

        Point operator*() const { return at; }
        bool operator!=(const Iterator& end) const { return at.y < end.at.y; }
        void operator++() {
            if (++at.x == area->right) at = {area->left, at.y + 1};
        }
    };

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    Iterator begin() const { return {this, {left, width() > 0 ? top : bottom}}; }
    Iterator end() const { return {this, {left, bottom}}; }
};

/// Every pixel within `radii` of `centre`.
inline Area areaAround(Vec centre, Vec radii) {
    return {floorInt(centre.x - radii.x), floorInt(centre.y - radii.y), floorInt(centre.x + radii.x) + 1,
            floorInt(centre.y + radii.y) + 1};
}

}  // namespace art
