// Landmarks as tall as the caverns: the forest of fungi, and the pillars of crystal.
#include "caverns/mushroom.hpp"
#include "caverns/setting.hpp"
#include "caverns/stone.hpp"
#include "caverns/subjects.hpp"
#include "planets/crystal.hpp"

namespace art::caverns {
namespace {

/// The view and the camera's travel at a parallax of 0.72.
constexpr int height = 1140;

Canvas forest() {
    Canvas canvas({-80, 0, 800, height});
    const auto plant = [&](const Ramp& ramp, Knot cap, double lean, double dome) {
        paintMushroom(canvas, ramp, {{cap.x - lean, height}, height - cap.y, cap.radius, lean, dome});
    };
    const Ramp far = roseGlow.hazed(rgb(0x3c2c70), 0.72);
    plant(far, {90, 350, 44}, -40, 0.9);
    plant(far, {400, 320, 36}, 50, 1.2);
    plant(far, {590, 590, 38}, 30, 1.1);
    plant(far, {250, 610, 32}, -36, 1.2);
    plant(far, {470, 810, 30}, 22, 1.2);
    const Ramp near = roseGlow.hazed(rgb(0x2c205c), 0.42);
    plant(near, {230, 290, 84}, 70, 0.55);
    plant(near, {560, 310, 56}, -60, 0.8);
    plant(near, {420, 520, 92}, 64, 0.5);
    plant(near, {70, 540, 54}, -46, 0.9);
    plant(near, {270, 755, 70}, -50, 0.6);
    plant(near, {30, 785, 40}, 30, 1.1);
    plant(near, {630, 770, 48}, 40, 0.9);
    return cropped(canvas);
}

/// Clusters grow from shoulders on alternate sides of a column.
Canvas crystalPillar(int seed, double firstY) {
    Random random(seed);
    Relief rock({-200, 0, 200, height});
    sculptColumn(rock, random, {0, 600, 17}, 0, height);
    Canvas canvas(rock.area());
    const Ramp crystal = irisGlow.hazed(rgb(0x303488), 0.42);
    for (int i = 0; i < 6; ++i) {
        const double size = random(80, 140);
        const Vec foot{alternate(i + seed) * random(34, 52), firstY + i * 155 + random(-20, 20)};
        planets::paintCrystals(canvas, crystal, {.foot = foot, .height = size, .tone = 0.4});
        sculptSpire(rock,
                    {{foot.x, foot.y + 4, size * 0.3, 8},
                     {foot.x * 0.7, foot.y + 40, size * 0.2, 6},
                     {0, foot.y + 120, 6}},
                    random.seed());
        for (const double aside : {-0.24, 0.24, 0.0}) {
            const Vec centre = foot + Vec{aside * size, random(0, 10), 34};
            sculptCrag(rock, random.seed(), centre, {size * 0.17, 15}, 0.8);
        }
    }
    erode(rock, seed, 1.1);
    canvas.draw(litStone(rock, irisGlow.hazed(rgb(0x181c4c), 0.62), -0.5));
    return cropped(canvas);
}

}  // namespace

Pictures paintGiants() {
    return {{"caverns/forest", forest()},
            {"caverns/crystal_pillar_1", crystalPillar(41, 190)},
            {"caverns/crystal_pillar_2", crystalPillar(46, 250)}};
}

}  // namespace art::caverns
