#include "kit/weather.hpp"

#include "kit/relief.hpp"

namespace art::weather {
namespace {

struct Puff {
    Vec at;
    Vec radii;
    double facing = 0;  ///< -1 to 1: how squarely it sits on the lit side of its lobe.
};

void budPuffs(std::vector<Puff>& puffs, Random& random, const CloudStyle& style, Puff lobe) {
    const double stretch = lobe.radii.x / lobe.radii.y;
    for (int i = 0; i < lobe.radii.y * 2.2 - 3; ++i) {
        const Vec out = unit({random(-1, 1), random(-1, 0.8), random(0, 0.7)});
        const double size = random(1.6, 2.2 + lobe.radii.y * 0.3);
        puffs.push_back({lobe.at + Vec{out.x * stretch, out.y * 0.9, out.z} * lobe.radii.y,
                         Vec{stretch * 1.1, 1, 1} * size, dot(out, style.toLight)});
    }
}

std::vector<Puff> heapPuffs(Random& random, const CloudStyle& style, Cloud shelf) {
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
void paintShelf(Canvas& canvas, Random& random, const CloudStyle& style, Cloud shelf, double brightness) {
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
void paintBank(Canvas& canvas, Random& random, const CloudStyle& style, Cloud cloud) {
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
void paintOverhead(Canvas& canvas, Random& random, const CloudStyle& style, Cloud cloud) {
    const int shelves = cloud.height > 20 ? 3 : 2;
    for (int i = 0; i < shelves; ++i) {
        const double t = i / (shelves - 1.0);
        const Cloud shelf{cloud.x + alternate(i) * random(0.06, 0.22) * cloud.length + t * cloud.height,
                          cloud.base - t * cloud.height * 0.45, cloud.length * random(0.5, 0.8),
                          cloud.height * mix(0.5, 0.75, t)};
        paintShelf(canvas, random, style, shelf, mix(1.05, 0.75, t));
    }
}

/// Steps meet in interlaced rows, which hold still as the layer scrolls; a chequer would flicker.
double stepped(double amount, double steps, int y) {
    return saturate(std::floor(amount * steps + 0.16 * alternate(y)) / steps);
}

double strengthOf(const Lamp& lamp, int x, int y) {
    const Vec offset = centreOf(x, y) - lamp.at;
    return stepped(std::pow(saturate(1 - length({offset.x / lamp.reach.x, offset.y / lamp.reach.y})), 1.4), 7,
                   y);
}

}  // namespace

Canvas paintCloudBand(Area area, int seed, const CloudStyle& style, const std::vector<Cloud>& clouds) {
    Canvas canvas(area);
    Random random(seed);
    const auto paint = style.toLight.y < 0 ? paintBank : paintOverhead;
    for (const Cloud& cloud : clouds) paint(canvas, random, style, cloud);
    canvas.removeOrphans();
    return croppedRows(canvas);
}

void addMist(Canvas& canvas, const Mist& mist) {
    const Noise noise{3, canvas.area().width()};
    for (const auto [x, y] : canvas.area()) {
        if (!canvas.painted(x, y)) continue;
        const double depth =
            (y + 6 * noise.fractal(x, y, {110, 6, 7}, 2) - mist.top) / (mist.full - mist.top);
        canvas.set(x, y, mix(canvas.at(x, y), mist.colour, stepped(depth, 8, y)));
    }
}

void castGlow(Canvas& canvas, const Lamp& lamp) {
    for (const auto [x, y] : areaAround(lamp.at, lamp.reach)) {
        const Colour unlit = canvas.at(x, y);
        if (unlit.a < 255) continue;
        const double paleness = (unlit.r + unlit.g + unlit.b) / 765.0;
        canvas.set(x, y, mix(unlit, lamp.colour, saturate(strengthOf(lamp, x, y) * (0.06 + paleness * 3.4))));
    }
}

void addHalo(Canvas& canvas, const Lamp& lamp, double opacity) {
    for (const auto [x, y] : areaAround(lamp.at, lamp.reach))
        if (!canvas.painted(x, y))
            canvas.set(x, y, withOpacity(lamp.colour, opacity * strengthOf(lamp, x, y)));
}

}  // namespace art::weather
