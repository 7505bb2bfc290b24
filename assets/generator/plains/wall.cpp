// The ruined garden wall that races by in front. Nothing on it has a face, so nothing looks like an enemy,
// and all of it stays below the hero's feet.
#include "kit/foliage.hpp"
#include "kit/masonry.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using namespace plains;

constexpr int width = 3200;
constexpr Area extent{0, floorY - 4, width, viewHeight};
constexpr Ramp ivyRamp{0x120a22, 0x2c1234, 0x4c1a42, 0x74264e, 0xa23e5c, 0xd06c70};

enum class Finial : unsigned char { Broken, Urn, Globe };

struct Pier {
    double x;
    double top;
    Finial finial;
};

struct Span {
    double from;
    double to;

    bool holds(double x) const { return x > from && x < to; }
};

const std::vector<Pier> piers{{14, 324, Finial::Broken},   {446, 322, Finial::Broken},
                              {590, 326, Finial::Urn},     {930, 320, Finial::Broken},
                              {1270, 324, Finial::Globe},  {1400, 324, Finial::Globe},
                              {1980, 326, Finial::Urn},    {2330, 325, Finial::Globe},
                              {2520, 322, Finial::Broken}, {2900, 325, Finial::Globe}};
const std::vector<Span> railings{{446, 590}, {1270, 1400}, {2330, 2520}};
const std::vector<Span> breaches{{1580, 1800}, {2640, 2740}};

/// The row down to which the wall has fallen.
double crest(double x) {
    constexpr Noise noise{31, width};
    if (std::ranges::any_of(breaches, [&](Span s) { return s.holds(x); })) return viewHeight;
    if (std::ranges::any_of(railings, [&](Span s) { return Span{s.from + 26, s.to - 30}.holds(x); }))
        return 346;
    double y = 346 + 15 * noise(x, 0, {60, 1, 4}) + 7 * noise(x, 0, {20, 1, 5});
    for (const Pier& pier : piers)
        y = std::min(y, pier.top + 7 + std::abs(std::remainder(x - pier.x, width)) * 0.2 +
                            6 * noise(x, 0, {30, 1, 2}));
    return y;
}

void sculptCourse(Relief& wall, Random& random, double top, double height) {
    double x = random(0, 20);
    const double end = x + width;
    while (x < end - 1) {
        const double size = end - x < 46 ? end - x : height * random(1.2, 2.9);
        const double missing = crest(x + size / 2) - top;
        if (missing < 3)
            sculptBlock(wall, random, {{x, top}, {size, height}});
        else if (missing < height - 3)
            sculptBlock(wall, random, {{x + 2, top + missing - 1}, {size * 0.7, height - missing + 2}});
        x += size;
    }
}

void sculptFinial(Relief& wall, Random& random, const Pier& pier) {
    const auto ring = [&](double rise, double radius) { return Knot{pier.x, pier.top - rise, radius, 8}; };
    switch (pier.finial) {
        case Finial::Broken:
            sculptBlock(wall, random, {{pier.x - 13, pier.top - 6, 6}, {random(14, 22), 7}});
            break;
        case Finial::Urn:
            sculptTurned(wall, {ring(0, 8), ring(2, 6), ring(5, 3), ring(7, 4)}, 0, 0.6);
            sculptTurned(wall, {ring(6, 4), ring(9, 9), ring(13, 11), ring(17, 9.5), ring(19, 9)}, 5, 0.9);
            wall.blob({pier.x, pier.top - 20, 12}, {13.5, 2.4, 9}, 0.8);
            break;
        case Finial::Globe:
            sculptTurned(wall, {ring(0, 9), ring(2, 6), ring(5, 4)}, 0, 0.4);
            wall.ball({pier.x, pier.top - 13, 8}, 9.5, 0.7);
            break;
    }
}

Relief sculptWall(Random& random) {
    Relief wall(extent);
    double top = viewHeight + 2;
    for (const double height : {14.0, 12.0, 9.0, 11.0}) {
        top -= height;
        sculptCourse(wall, random, top, height);
    }
    for (const Pier& pier : piers) {
        for (double y = pier.top + 6; y < viewHeight; y += 15)
            sculptBlock(wall, random, {{pier.x - 15 + random(-1, 1), y, 6}, {30, 15}});
        sculptBlock(wall, random, {{pier.x - 19, pier.top, 9}, {38, 8}});
        sculptFinial(wall, random, pier);
    }
    return wall;
}

/// An iron bar with a spear head; some are bent and some snapped.
void paintBar(Canvas& canvas, Random& random, double x) {
    const double tip = random(311, 315);
    const double bend = random.chance(0.35) ? random(-7, 7) : 0;
    for (double y = random.chance(0.15) ? 326 : tip; y < viewHeight; ++y) {
        const double down = y - tip;
        const double half = down < 10 ? std::min(down * 0.34, (10 - down) * 0.7) : 0.5;
        const Vec middle{x + bend * smoothstep(338, 304, y), y};
        canvas.line(middle - Vec{half}, middle + Vec{half}, stoneRamp(0));
        canvas.set(middle - Vec{half}, stoneRamp(6.6 - down * 0.13));
    }
}

void paintRailing(Canvas& canvas, Random& random, Span span) {
    for (const double y : {331.0, 341.0}) {
        canvas.line({span.from, y + 1}, {span.to, y - 2}, stoneRamp(4));
        canvas.line({span.from, y + 2}, {span.to, y - 1}, stoneRamp(0));
    }
    for (double x = span.from + 28; x < span.to - 24; x += 11) paintBar(canvas, random, x);
}

void paintStone(Canvas& canvas, const Relief& wall) {
    for (const auto [x, y] : extent) {
        const std::array around{wall.solid(x - 2, y - 2), wall.solid(x + 2, y - 2), wall.solid(x, y - 4)};
        const bool joint = y > 326 && std::ranges::count(around, true) >= 2;
        if (wall.solid(x, y))
            canvas.set(x, y, stoneRamp(masonryTone(wall, x, y) - (y - 328) * 0.03));
        else if (joint)
            canvas.set(x, y, stoneRamp(0));
    }
}

void paintFern(Foliage& foliage, Random& random, double x, double size) {
    for (const double angle : {0.14, -0.24, 0.48, -0.62, 0.8}) {
        const double bent = angle + random(-0.12, 0.12);
        const double reach = size * random(0.8, 1.1) - std::abs(angle) * 10;
        foliage.frond({x + angle * 10, viewHeight + 4}, bent, reach, random(2, 2.9));
    }
}

void overgrow(Canvas& canvas, Random& random) {
    for (const Pier& pier : piers)
        if (pier.finial == Finial::Broken) paintIvy(canvas, random, ivyRamp, {pier.x + 4, pier.top - 10}, 24);
    for (double x = 250; x < width; x += random(190, 330))
        if (crest(x) > 330) paintIvy(canvas, random, ivyRamp, {x, 320}, random(16, 26));

    Foliage foliage(canvas, random, grassRamp);
    for (double x = 0; x < width; x += random(2, 28)) {
        const double height = random(8, 19);
        foliage.tuft({x, viewHeight + 3}, height, random(0.8, 2));
    }
    struct Fern {
        double x;
        double size;
    };
    for (const Fern fern : {Fern{70, 54},
                            {122, 30},
                            {404, 38},
                            {720, 48},
                            {1010, 34},
                            {1180, 52},
                            {1490, 42},
                            {1620, 36},
                            {1690, 54},
                            {1770, 40},
                            {2110, 46},
                            {2270, 32},
                            {2660, 50},
                            {2730, 34},
                            {3020, 44}})
        paintFern(foliage, random, fern.x, fern.size);
}

}  // namespace

Pictures paintWall() {
    Canvas canvas(extent);
    Random random(30);
    const Relief wall = sculptWall(random);
    for (const Span span : railings) paintRailing(canvas, random, span);
    paintStone(canvas, wall);
    overgrow(canvas, random);
    return {{"plains/wall", croppedRows(canvas)}};
}

}  // namespace art
