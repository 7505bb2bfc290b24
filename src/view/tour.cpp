#include "view/tour.hpp"

#include <cmath>
#include <numbers>

#include "view/camera.hpp"
#include "view/repeat.hpp"

namespace duskhorn {
namespace {

/// However short the travel, one swing there and back takes this many seconds, or it would be a shake.
constexpr double shortestSwing = 8;

double bounce(Interval travel, double start, double seconds) {
    if (travel.length() == 0) return start;
    const double speed = std::min(tourSpeed, 2 * travel.length() / shortestSwing);
    const double along = wrap(start - travel.begin + speed * seconds, 2 * travel.length());
    return travel.end - std::abs(along - travel.length());
}

/// Like a pendulum, and no quicker than `period`.
double swing(Interval travel, double start, double seconds, double period) {
    const double radius = travel.length() / 2;
    if (radius == 0) return start;
    const double middle = travel.begin + radius;
    const double rate = std::min(tourSpeed / radius, 2 * std::numbers::pi / period);
    return middle +
           radius * std::sin(std::asin(std::clamp((start - middle) / radius, -1.0, 1.0)) + rate * seconds);
}

}  // namespace

Vec2 tourCamera(const Tour& tour, double seconds) {
    const Interval across = cameraTravel(tour.view.x, tour.world.x);
    const Interval down = cameraTravel(tour.view.y, tour.world.y);
    if (tour.path == TourPath::Wrap) return tour.start + Vec2{tourSpeed * seconds, 0};
    if (tour.path == TourPath::Bounce) return {bounce(across, tour.start.x, seconds), tour.start.y};
    // In step, the two swings could make a straight line.
    return {swing(across, tour.start.x, seconds, 1.5 * shortestSwing),
            swing(down, tour.start.y, seconds, shortestSwing)};
}

}  // namespace duskhorn
