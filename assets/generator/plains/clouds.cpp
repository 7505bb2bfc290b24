// Five bands of cloud. A cloud is a stack of shelves, and a shelf is a heap of puffs.
#include "kit/random.hpp"
#include "kit/relief.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

struct Cloud {
    double x;
    double base;
    double length;
    double height;
};

struct Style {
    Ramp ramp;
    Vec toLight;
    double depth;    ///< Pixels of vapour that light can cross.
    double stretch;  ///< A puff's width over its height: near 1 is cauliflower, 3 is combed by the wind.
    double wisps;    ///< Streaks drawn out of the base, for each 100 pixels of length.
};

struct Puff {
    Vec at;
    Vec radii;
    double facing = 0;  ///< -1 to 1: how squarely it sits on the lit side of its lobe.
};

void budPuffs(std::vector<Puff>& puffs, Random& random, const Style& style, Puff lobe) {
    const double stretch = lobe.radii.x / lobe.radii.y;
    for (int i = 0; i < lobe.radii.y * 2.2 - 3; ++i) {
        const Vec out = unit({random(-1, 1), random(-1, 0.8), random(0, 0.7)});
        const double size = random(1.6, 2.2 + lobe.radii.y * 0.3);
        puffs.push_back({lobe.at + Vec{out.x * stretch, out.y * 0.9, out.z} * lobe.radii.y,
                         Vec{stretch * 1.1, 1, 1} * size, dot(out, style.toLight)});
    }
}

std::vector<Puff> heapPuffs(Random& random, const Style& style, Cloud shelf) {
    const Noise noise{random.seed()};
    std::vector<Puff> puffs;
    for (double t = 0.02; t < 1; t += random(3, 9) / shelf.length) {
        const double x = shelf.x + (t - 0.5) * shelf.length;
        const double height = shelf.height * std::pow(std::sin(pi * std::pow(t, 0.8)), 1.8) *
                              (0.8 + 0.4 * noise(x, 0, {24, 9}));
        const double size = 0.8 + height * random(0.18, 0.4);
        const double stretch = mix(style.stretch * 2.6, style.stretch, saturate(size / 4));
        const Puff lobe{{x, shelf.base - (height - size) * random(-0.1, 1), random(0, 3)},
                        Vec{stretch, 1, 1} * size};
        puffs.push_back(lobe);
        budPuffs(puffs, random, style, lobe);
    }
    for (int i = 0; i < shelf.length * style.wisps / 100; ++i)
        puffs.push_back({{shelf.x + random(-0.55, 0.55) * shelf.length, shelf.base + random(-2, 3), -2},
                         {random(0.08, 0.22) * shelf.length, random(0.8, 1.5), 1}});
    return puffs;
}

/// Pixels of vapour between a point and the light, averaged over a narrow fan.
double vapourCrossed(const Relief& heap, Vec from, Vec toLight) {
    double crossed = 0;
    for (const double fan : {-0.3, 0.0, 0.3}) {
        const Vec step = toLight + Vec{-toLight.y, toLight.x} * fan;
        for (int i = 1; i < 30; ++i)
            if (heap.at(from + step * i).z > Surface::nowhere) ++crossed;
    }
    return crossed / 3;
}

/// Light is sampled near each puff's centre, so that tones meet in scallops like brush dabs.
void paintShelf(Canvas& canvas, Random& random, const Style& style, Cloud shelf, double brightness) {
    const std::vector<Puff> puffs = heapPuffs(random, style, shelf);
    Relief heap(areaAround({shelf.x, shelf.base}, {shelf.length, shelf.height * 1.6 + 8}));
    for (int i = 0; i < countOf(puffs); ++i)
        heap.blob(clampedAt(puffs, i).at, clampedAt(puffs, i).radii, 0, i);

    const Vec sun = style.toLight;
    for (const auto [x, y] : heap.area()) {
        if (!heap.solid(x, y)) continue;
        const Puff& puff = clampedAt(puffs, heap.at(x, y).owner);
        const Vec offset = centreOf(x, y) - puff.at;
        const Vec from = centreOf(x, y) - Vec{puff.radii.x > 16 ? 0 : offset.x, offset.y} * 0.6;
        const double body =
            smoothstep(0.56, 0.2, std::abs(x - shelf.x) / shelf.length);  // Thin tails catch less.
        const double through = std::exp(-vapourCrossed(heap, from, sun) / style.depth) * mix(0.6, 1.08, body);
        const double roundness = offset.x / puff.radii.x * sun.x * 0.7 + offset.y / puff.radii.y * sun.y;
        const double light = through * brightness + roundness * 0.14 + puff.facing * 0.14 + 0.08;
        canvas.set(x, y, style.ramp(light * style.ramp.lightest()));
    }
}

/// A bank on the horizon: the lower shelves are the nearer.
void paintBank(Canvas& canvas, Random& random, const Style& style, Cloud cloud) {
    constexpr int shelves = 5;
    for (int i = 0; i < shelves; ++i) {
        const double t = i / (shelves - 1.0);
        const double aside = alternate(i) * random(0.06, 0.26) * cloud.length * saturate(t * 3);
        const Cloud shelf{cloud.x + aside, cloud.base - (1 - t) * cloud.height * 0.4,
                          cloud.length * mix(0.5, 0.8, t), cloud.height * mix(0.74, 0.24, t)};
        paintShelf(canvas, random, style, shelf, mix(1, 0.6, t));
    }
}

/// A cloud seen from below: the higher shelves are the nearer.
void paintOverhead(Canvas& canvas, Random& random, const Style& style, Cloud cloud) {
    const int shelves = cloud.height > 20 ? 3 : 2;
    for (int i = 0; i < shelves; ++i) {
        const double t = i / (shelves - 1.0);
        const Cloud shelf{cloud.x + alternate(i) * random(0.06, 0.22) * cloud.length + t * cloud.height,
                          cloud.base - t * cloud.height * 0.45, cloud.length * random(0.5, 0.8),
                          cloud.height * mix(0.5, 0.75, t)};
        paintShelf(canvas, random, style, shelf, mix(1.05, 0.75, t));
    }
}

Canvas paintBand(int width, int seed, const Style& style, const std::vector<Cloud>& clouds) {
    Canvas canvas({0, 0, width, plains::shoreY});
    Random random(seed);
    const auto paint = style.toLight.y < 0 ? paintBank : paintOverhead;
    for (const Cloud& cloud : clouds) paint(canvas, random, style, cloud);
    canvas.removeOrphans();
    return croppedRows(canvas);
}

constexpr Vec fromBelow{-0.55, 0.83};
constexpr Vec fromBeside{-0.8, -0.6};

constexpr Style zenith{{0x222152, 0x312a60, 0x463472, 0x624280, 0x8a528c, 0xb86a94}, fromBelow, 11, 1.3, 0.3};
constexpr Style high{{0x3c326c, 0x503c7a, 0x6c4886, 0x92568e, 0xbe6c94, 0xe68e9c}, fromBelow, 10, 1.4, 0.5};
constexpr Style middle{{0x5e4080, 0x784a88, 0x9a588e, 0xc26c92, 0xe88e98, 0xfcb4a4}, fromBelow, 6, 1.9, 1.4};
constexpr Style low{{0x985490, 0xae5f90, 0xcc7290, 0xe88e94, 0xfcb49e}, fromBelow, 5, 2.4, 2.2};
constexpr Style horizon{
    {0xba7098, 0xd88496, 0xec9c96, 0xf9b89e, 0xffd4ac, 0xffeac4}, fromBeside, 13, 1.25, 2.2};

}  // namespace

Pictures paintClouds() {
    return {
        {"plains/clouds_1",
         paintBand(1760, 15, zenith,
                   {{170, 32, 230, 34}, {700, 34, 190, 36}, {1130, 30, 240, 30}, {1480, 36, 150, 28}})},
        {"plains/clouds_2",
         paintBand(1520, 24, high, {{20, 90, 190, 30}, {630, 80, 170, 32}, {1060, 86, 220, 34}})},
        {"plains/clouds_3",
         paintBand(1280, 33, middle, {{170, 132, 190, 16}, {490, 128, 160, 13}, {930, 124, 220, 19}})},
        {"plains/clouds_4",
         paintBand(960, 42, low, {{470, 166, 250, 10}, {760, 158, 200, 12}, {60, 160, 200, 10}})},
        {"plains/clouds_5",
         paintBand(960, 51, horizon, {{222, 224, 240, 74}, {640, 226, 220, 44}, {850, 220, 200, 56}})},
    };
}

}  // namespace art
