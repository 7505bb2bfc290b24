#include "ui/hud/compass.hpp"

namespace duskhorn {

void drawCompass(Pen& pen, const Actor& hero, Vec2 spot) {
    const Vec2 ahead = hero.heading == Vec2{} ? Vec2{1.0 * hero.direction(), 0} : hero.heading;
    const Vec2 aside{-ahead.y, ahead.x};
    // An arrowhead that lies on the ground, a stride in front of the hero.
    const auto draw = [&](Vec2 shift, Color color) {
        const auto at = [&](double forward, double across) {
            return spot + shift + (ahead * forward + aside * across) * Vec2{1, foreshortening};
        };
        pen.fill({at(36, 0), at(25, 7), at(28, 0), at(25, -7)}, color);
    };
    draw({0, 1}, Pen::faded(ink::night, 0.7));
    draw({}, Pen::faded(ink::gold, 0.9));
}

}  // namespace duskhorn
