// The plain values that all the math works on. x grows to the right and y grows downward.
#pragma once

#include <algorithm>

namespace duskhorn {

/// A point or an offset. Every operator works on each axis alone, as parallax does.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
    friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
};

/// A size in whole pixels: of a view, a window or a picture.
struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
    friend constexpr Size operator*(Size a, int k) { return {a.width * k, a.height * k}; }
};

constexpr Vec2 toVec2(Size size) {
    return {static_cast<double>(size.width), static_cast<double>(size.height)};
}

/// A stretch of one axis, from `begin` up to but not including `end`.
struct Interval {
    double begin = 0;
    double end = 0;

    constexpr double length() const { return end - begin; }
    constexpr bool overlaps(Interval other) const { return begin < other.end && other.begin < end; }

    friend constexpr bool operator==(Interval, Interval) = default;
    friend constexpr Interval operator+(Interval a, double shift) { return {a.begin + shift, a.end + shift}; }
    friend constexpr Interval operator*(Interval a, double k) { return {a.begin * k, a.end * k}; }
};

/// The smallest interval that holds both.
constexpr Interval hull(Interval a, Interval b) {
    return {std::min(a.begin, b.begin), std::max(a.end, b.end)};
}

/// An upright rectangle: an interval on each axis.
struct Rect {
    Interval x;
    Interval y;

    constexpr Vec2 topLeft() const { return {x.begin, y.begin}; }
    constexpr Vec2 size() const { return {x.length(), y.length()}; }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// The smallest rectangle that holds both.
constexpr Rect hull(const Rect& a, const Rect& b) { return {hull(a.x, b.x), hull(a.y, b.y)}; }

constexpr Rect rectAt(Vec2 topLeft, Vec2 size) {
    return {{topLeft.x, topLeft.x + size.x}, {topLeft.y, topLeft.y + size.y}};
}

}  // namespace duskhorn
