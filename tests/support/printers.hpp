// Lets a failing test show its values as numbers.
#pragma once

#include <ostream>

#include "view/geometry.hpp"

namespace duskhorn {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << '(' << v.x << ", " << v.y << ')'; }
inline std::ostream& operator<<(std::ostream& out, Size s) { return out << s.width << 'x' << s.height; }
inline std::ostream& operator<<(std::ostream& out, Interval i) {
    return out << '[' << i.begin << ", " << i.end << ')';
}
inline std::ostream& operator<<(std::ostream& out, const Rect& r) { return out << r.x << " by " << r.y; }

}  // namespace duskhorn
