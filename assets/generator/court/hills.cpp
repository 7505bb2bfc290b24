// Three ranges of hills. Each is a height map seen from the side, drawn slice by slice from the front.
#include "court/growth.hpp"
#include "court/setting.hpp"
#include "court/subjects.hpp"
#include "kit/weather.hpp"

namespace art::court {
namespace {

struct Range {
    int width;
    int seed;
    double foot;  ///< The row of the farthest slice's lowest ground.
    double height;
    double spacing;  ///< Pixels from one summit to the next, roughly.
    double crags;    ///< The share of its height that each finer octave keeps.
    Ramp ramp;
    weather::Mist mist;
};

constexpr double rangeDepth = 90;

double heightAt(const Range& range, double x, double depth) {
    const Noise noise{range.seed, range.width};
    const double warped = x + 9 * noise(x, depth, {40, 22, 9});
    double height = 0;
    for (int octave = 0; octave < 5; ++octave) {
        const double size = range.spacing / (1 << octave);
        height += std::pow(range.crags, octave) *
                  (0.62 - std::abs(noise(warped, depth, {size, size * 0.9, octave})));
    }
    const double massif = 0.75 + 0.35 * noise(x, 0, {range.spacing * 1.7, 1, 7});
    return range.height * (0.3 + height * 0.75) * massif * std::sin(pi * mix(0.25, 1, depth / rangeDepth));
}

Canvas paintRange(const Range& range) {
    Canvas canvas({0, 60, range.width, floorInt(range.mist.full) + 14});
    for (int x = 0; x < range.width; ++x) {
        int top = canvas.area().bottom;
        for (double depth = rangeDepth; depth > 0; depth -= 0.5) {
            const double height = heightAt(range, x, depth);
            const double slope = (heightAt(range, x + 1, depth) - heightAt(range, x - 1, depth)) / 2;
            const double tone =
                1.1 + slope * 0.9 + smoothstep(0, 0.3, slope) * (1.1 + 2 * height / range.height);
            while (top > range.foot + depth * 0.12 - height) canvas.set(x, --top, range.ramp(tone));
        }
    }
    canvas.removeOrphans();
    weather::addMist(canvas, range.mist);
    return croppedRows(canvas);
}

/// The wood just beyond the wall, which closes the view under the hills.
Canvas paintWood() {
    constexpr Ramp ramp{0x101e40, 0x13264a, 0x173254, 0x1e425e, 0x2a566a, 0x42727a};
    Canvas canvas({0, 110, 1700, wallY});
    Random random(214);
    const Noise noise{215, canvas.area().width()};
    for (const auto [x, y] : Area{0, wallY - 12, canvas.area().right, wallY}) canvas.set(x, y, ramp(0));
    Foliage leaves(canvas, random, ramp);
    for (double x = 0; x < canvas.area().right; x += random(9, 20)) {
        const double thick = smoothstep(-0.1, 0.7, noise(x, 0, {90}));
        if (random.chance(thick * 0.3)) paintCypress(canvas, random, ramp, {x, wallY - 6}, random(28, 70), 2);
        leaves.canopy({x, wallY - 9}, {15, 5 + 16 * thick * random()}, {6, 3.5}, 0.5);
    }
    return croppedRows(canvas);
}

}  // namespace

Pictures paintHills() {
    return {{"court/hills_far", paintRange({1100,
                                            211,
                                            172,
                                            52,
                                            90,
                                            0.5,
                                            {0x4c447c, 0x544882, 0x604e88, 0x7c588c, 0xa86888, 0xd88480},
                                            {rgb(0x7c6494), 150, 182}})},
            {"court/hills_middle", paintRange({1300,
                                               212,
                                               188,
                                               52,
                                               130,
                                               0.46,
                                               {0x28346c, 0x2e3c76, 0x364882, 0x445c94, 0x5a78a8, 0x809cc0},
                                               {rgb(0x4c5890), 166, 198}})},
            {"court/hills_near", paintRange({1500,
                                             213,
                                             204,
                                             38,
                                             170,
                                             0.38,
                                             {0x182a58, 0x1c3260, 0x223e6a, 0x2a5076, 0x386684, 0x508090},
                                             {rgb(0x30487c), 190, 214}})},
            {"court/wood", paintWood()}};
}

}  // namespace art::court
