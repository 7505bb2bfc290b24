// The first stars, thinning out toward the afterglow.
#include "kit/random.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

/// Any lower and they would show through the moon's fading foot.
constexpr double lowestRow = 108;
constexpr Colour starlight = rgb(0xe6e4ff);

void paintStar(Canvas& canvas, Point at, double glow) {
    const double faint = glow > 0.15 ? 0.45 : 0.22;
    canvas.set(at.x, at.y, withOpacity(starlight, glow > 0.45 ? 0.9 : faint));
    if (glow < 0.7) return;
    for (const Point side : sides) canvas.set(at.x + side.x, at.y + side.y, withOpacity(starlight, 0.3));
}

}  // namespace

Pictures paintStars() {
    Canvas canvas({0, 0, plains::viewWidth, plains::floorY});
    Random random(5);
    for (int i = 0; i < 170; ++i) {
        const Point at{random.below(plains::viewWidth), floorInt(lowestRow * std::pow(random(), 1.5))};
        paintStar(canvas, at, std::pow(random(), 2.5) * (1 - at.y / 150.0));
    }
    return {{"plains/stars", croppedRows(canvas)}};
}

}  // namespace art
