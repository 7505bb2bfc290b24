// The foreground: nearly black, and either thin or kept to the edge of the screen.
#include "caverns/setting.hpp"
#include "caverns/stone.hpp"
#include "caverns/subjects.hpp"
#include "kit/foliage.hpp"

namespace art::caverns {
namespace {

constexpr Ramp darkRamp{0x04040c, 0x060712, 0x090b1a, 0x0e1326, 0x162038, 0x22364c};

/// Clusters at `x`, each reaching `y` pixels from row 0.
Canvas teeth(Area area, int seed, const std::vector<Vec>& clusters) {
    Random random(seed);
    Relief rock(area);
    for (const Vec cluster : clusters)
        sculptDripstones(rock, random, {cluster.x, 0, 16 + std::abs(cluster.y) * 0.2}, cluster.y);
    erode(rock, seed, 1.3);
    return litStone(rock, darkRamp, -0.3);
}

/// Two twining stems. It tiles from top to bottom, so it has no end to float in the air.
Canvas creeper() {
    constexpr int height = 512;
    Canvas canvas({-48, 0, 48, height});
    const auto stemAt = [](double y, double side) {
        return Vec{14 * wave(y / height) + side * (4 + 3 * wave(2 * y / height)) * wave(5 * y / height), y};
    };
    for (const double side : {-1.0, 1.0}) {
        for (int y = 0; y < height; ++y) {
            const Vec at = stemAt(y, side);
            canvas.line(at - Vec{1}, at + Vec{2 + side}, darkRamp(0));
            canvas.set(at - Vec{1}, darkRamp(4));
        }
    }
    Random random(93);
    Foliage foliage(canvas, random, darkRamp);
    for (int i = 0; i < 11; ++i) {
        const Vec at = stemAt(30 + i * 42 + random(-14, 14), 1);
        const double size = random(16, 27);
        foliage.frond(at, alternate(i) * random(0.8, 1.1), size, 0.8);
    }
    return canvas;
}

}  // namespace

Pictures paintSilhouettes() {
    return {{"caverns/near_roof", cropped(teeth({-160, 0, 200, 230}, 91, {{0, 215}, {70, 180}}))},
            {"caverns/near_shore",
             croppedRows(teeth({0, -130, 1100, 0}, 92,
                               {{80, -116}, {150, -66}, {520, -74}, {800, -104}, {860, -56}}))},
            {"caverns/creeper", cropped(creeper())}};
}

}  // namespace art::caverns
