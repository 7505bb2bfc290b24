// The plain values that all the math works on. x grows to the right and y grows downward.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace duskhorn {

enum class Axis : std::uint8_t { X, Y };

constexpr Axis crosswise(Axis axis) { return axis == Axis::X ? Axis::Y : Axis::X; }

/// A point or an offset. Every operator works on each axis alone, as parallax does.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr double& operator[](Axis axis) { return axis == Axis::X ? x : y; }
    constexpr double operator[](Axis axis) const { return axis == Axis::X ? x : y; }

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
    friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
};

/// Turns points clockwise about (0, 0).
class Rotation {
public:
    explicit Rotation(double degrees) {
        const double radians = degrees * std::numbers::pi / 180;
        m_right = {std::cos(radians), std::sin(radians)};
    }

    Vec2 operator()(Vec2 point) const { return m_right * point.x + Vec2{-m_right.y, m_right.x} * point.y; }

private:
    Vec2 m_right;
};

/// Something that can apply along either axis, both or neither.
struct Axes {
    bool x = false;
    bool y = false;

    friend constexpr bool operator==(Axes, Axes) = default;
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
    /// These two count both ends in.
    constexpr bool touches(Interval other) const { return begin <= other.end && other.begin <= end; }
    constexpr double nearestTo(double position) const { return std::clamp(position, begin, end); }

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
    constexpr Vec2 middle() const { return topLeft() + size() / 2; }
    constexpr bool overlaps(const Rect& other) const { return x.overlaps(other.x) && y.overlaps(other.y); }
    constexpr bool touches(const Rect& other) const { return x.touches(other.x) && y.touches(other.y); }
    constexpr Vec2 nearestTo(Vec2 point) const { return {x.nearestTo(point.x), y.nearestTo(point.y)}; }
    constexpr Interval operator[](Axis axis) const { return axis == Axis::X ? x : y; }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
    friend constexpr Rect operator*(const Rect& a, double k) { return {a.x * k, a.y * k}; }
};

constexpr Rect moved(const Rect& rect, Vec2 by) { return {rect.x + by.x, rect.y + by.y}; }

/// The smallest rectangle that holds both.
constexpr Rect hull(const Rect& a, const Rect& b) { return {hull(a.x, b.x), hull(a.y, b.y)}; }

constexpr Rect rectAt(Vec2 topLeft, Vec2 size) {
    return {{topLeft.x, topLeft.x + size.x}, {topLeft.y, topLeft.y + size.y}};
}

constexpr Rect rectAround(Vec2 middle, Vec2 size) { return rectAt(middle - size / 2, size); }

/// With each edge moved outward; inward, if `by` is negative.
constexpr Rect grown(const Rect& rect, Vec2 by) {
    return {{rect.x.begin - by.x, rect.x.end + by.x}, {rect.y.begin - by.y, rect.y.end + by.y}};
}

/// Whole pixels or cells along one axis, from `begin` up to but not including `end`.
struct IntRange {
    int begin = 0;
    int end = 0;

    constexpr int length() const { return end - begin; }
    constexpr bool empty() const { return end <= begin; }
    constexpr bool contains(int position) const { return position >= begin && position < end; }

    friend constexpr bool operator==(IntRange, IntRange) = default;
};

/// A rectangle of whole pixels or cells.
struct IntRect {
    IntRange x;
    IntRange y;

    constexpr bool empty() const { return x.empty() || y.empty(); }
    constexpr std::int64_t area() const { return std::int64_t{x.length()} * y.length(); }

    friend constexpr bool operator==(const IntRect&, const IntRect&) = default;
};

constexpr IntRange hull(IntRange a, IntRange b) {
    return {std::min(a.begin, b.begin), std::max(a.end, b.end)};
}
constexpr IntRect hull(const IntRect& a, const IntRect& b) { return {hull(a.x, b.x), hull(a.y, b.y)}; }

constexpr IntRange overlap(IntRange a, IntRange b) {
    return {std::max(a.begin, b.begin), std::min(a.end, b.end)};
}
constexpr IntRect overlap(const IntRect& a, const IntRect& b) {
    return {overlap(a.x, b.x), overlap(a.y, b.y)};
}

constexpr IntRect toIntRect(Size size) { return {{0, size.width}, {0, size.height}}; }
constexpr Interval toInterval(IntRange span) { return {1.0 * span.begin, 1.0 * span.end}; }
constexpr Rect toRect(const IntRect& box) { return {toInterval(box.x), toInterval(box.y)}; }

/// For using a coordinate or a count, which is never negative there, on a container.
constexpr std::size_t toIndex(int value) { return static_cast<std::size_t>(value); }

}  // namespace duskhorn
