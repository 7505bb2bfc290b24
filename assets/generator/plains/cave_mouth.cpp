// The way out of the caverns: a cleft in a crag, held open by roots, with their cold light behind it.
#include "kit/building.hpp"
#include "kit/foliage.hpp"
#include "kit/masonry.hpp"
#include "kit/weather.hpp"
#include "plains/meadow.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"
#include "plains/wood.hpp"

namespace art {
namespace {

using namespace plains;

constexpr Area extent{-200, 100, 200, floorY + 12};
constexpr building::Arch mouth{0, floorY - 52, 31, 14};

const std::vector<Path> roots{
    {{-52, 304, 9, 8},
     {-39, 276, 7, 8},
     {-36, 240, 6.5, 8},
     {-18, 206, 6.5, 8},
     {10, 190, 6, 8},
     {22, 166, 4.5, 4},
     {14, 144, 2.6, 0},
     {22, 126, 0.7, 0}},
    {{56, 304, 9, 8},
     {40, 278, 7, 8},
     {36, 240, 6, 8},
     {20, 208, 5.5, 12},
     {-8, 192, 4.5, 12},
     {-34, 190, 3, 6},
     {-48, 176, 0.7, 0}},
    {{-32, 228, 4.5, 6}, {-54, 246, 4.5, 6}, {-68, 280, 4, 6}, {-98, 302, 2, 6}},
    {{28, 216, 4.5, 4}, {54, 234, 4.5, 4}, {64, 268, 4, 4}, {86, 286, 3, 4}, {108, 302, 1.5, 4}},
    {{20, 170, 3, 2}, {38, 158, 2, 2}, {44, 142, 0.6, 2}}};

void paintCleft(Canvas& canvas) {
    constexpr Noise noise{15};
    for (const auto [x, y] : mouth.widened(4).downTo(floorY + 1)) {
        const double in = 4 - mouth.outside(x, y);
        if (in < 0) continue;
        const double wall = in + noise.facets(x, y, {6, 12}, {3, 3, 5}) - 0.22 * (floorY - y);
        canvas.set(x, y, spiritRamp(std::min(4.0, wall * 0.11 + (y > floorY - 5 ? 0.8 : 0))));
    }
}

}  // namespace

Pictures paintCaveMouth() {
    Canvas canvas(extent);
    Random random(71);
    for (const Knot rock : Path{{-22, 128, 68}, {44, 92, 50}, {-66, 62, 34}, {84, 36, 22}})
        paintBoulder(canvas, random, stoneRamp, {rock.x, floorY}, {rock.radius, rock.y});
    paintCleft(canvas);
    Foliage rootlets(canvas, random, darkBark);
    for (double x = -26; x < 28; x += random(3, 6)) rootlets.thread({x, 206}, random(18, 52), 0);

    Relief wood({extent.left, extent.top, extent.right, floorY + 2});
    for (const Path& root : roots) sculptLimb(wood, random, root);
    for (const auto [x, y] : wood.area())
        if (wood.solid(x, y)) canvas.set(x, y, darkBark(barkTone(wood, x, y, 1) + 0.4));
    for (const Vec from : {Vec{-30, 180, 18}, {50, 190, 16}, {-74, 220, 10}})
        paintIvy(canvas, random, mossRamp, from, from.z);

    Foliage ferns(canvas, random, grassRamp);
    for (const double x : {-76.0, 78.0})
        for (const double angle : {0.12, -0.3, 0.5, -0.7})
            ferns.frond({x, floorY + 2}, angle, random(24, 34), 3);
    paintFooting(canvas, random, 104, mouth.half);
    weather::castGlow(canvas, {{0, floorY - 20}, {62, 76}, spiritRamp(4)});
    return {{"plains/places/cave_mouth", cropped(canvas)}};
}

}  // namespace art
