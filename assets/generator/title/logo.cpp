// The logo: bevelled letters of polished metal, which mirror the dusk, under the emblem.
#include "kit/random.hpp"
#include "title/emblem.hpp"
#include "title/letters.hpp"
#include "title/subjects.hpp"

namespace art::title {
namespace {

constexpr Area extent{-250, -20, 250, 150};
constexpr double capTop = 44;
constexpr double bevelWidth = 2.6;

constexpr Ramp mirroredSky{0xd86838, 0xf09040, 0xfcb858, 0xffd880, 0xffecb0, 0xfffce4};
constexpr Ramp mirroredLand{0x3a1038, 0x641840, 0x942440, 0xc43c3c, 0xe8683c, 0xfc9c50};
constexpr Ramp edge{0x2c1030, 0x541c3c, 0x883440, 0xbc6048, 0xe89c60, 0xfcd498, 0xfff4d4, 0xffffff};
constexpr Ramp flank{0x180c28, 0x281440, 0x3c2058};

/// The word is taller toward its ends, so that its foot is an arch.
double stretchAt(double x) { return 0.88 + 0.24 * std::pow(x / 200, 2); }

/// How far each pixel is inside the letter. Discs that overlap give a ridge down each stroke, and mitres.
Grid<double> depthsOf(const Letter& letter, double left) {
    Grid<double> depths({floorInt(left) - 24, extent.top, floorInt(left) + 90, extent.bottom});
    for (const Path& stroke : letter.strokes) {
        for (const Knot knot : sampled(stroke, 0.3)) {
            const Vec at{left + knot.x, capTop + knot.y * stretchAt(left + knot.x)};
            const double radius = knot.radius + 0.45;
            for (const auto [x, y] : areaAround(at, {radius, radius}))
                depths.set(x, y, std::max(depths.at(x, y), radius - length(centreOf(x, y) - at)));
        }
    }
    return depths;
}

/// The face shows a sky that pales toward a jagged horizon, and dark land under it.
Colour faceColour(int x, int y) {
    constexpr Noise hills{31};
    const double down = (y - capTop) / (capHeight * stretchAt(x));
    const double horizon = 0.52 + 0.07 * hills.fractal(x, 0, {13}, 2);
    const double interlace = 0.2 * alternate(y);
    return down < horizon ? mirroredSky(0.4 + 4.8 * down / horizon + interlace)
                          : mirroredLand(0.3 + 5 * (down - horizon) / (1 - horizon) + interlace);
}

Canvas paintLetter(const Letter& letter, double left) {
    const Grid<double> depths = depthsOf(letter, left);
    Canvas canvas(depths.area());
    for (const auto [x, y] : depths.area()) {
        if (depths.at(x, y) <= 0) continue;
        const Vec inward =
            unit({depths.at(x + 1, y) - depths.at(x - 1, y), depths.at(x, y + 1) - depths.at(x, y - 1)});
        const double lit = dot(inward, {0.7, 0.71});
        const double bounce = 2.2 * smoothstep(-0.6, -1, inward.y);
        canvas.set(x, y, depths.at(x, y) > bevelWidth ? faceColour(x, y) : edge(3.7 + lit * 3.3 + bounce));
    }
    canvas.removeOrphans();
    canvas.outline(ink, Canvas::Corners::Round);
    return canvas;
}

void paintGlint(Canvas& canvas, Vec at, double size) {
    for (const Vec arm : {Vec{size, 0}, {0, size}}) {
        canvas.line(at - arm, at + arm, edge(6));
        canvas.line(at - arm * 0.5, at + arm * 0.5, edge(7));
    }
    for (const auto [x, y] : areaAround(at, {1, 1})) canvas.set(x, y, edge(7));
}

}  // namespace

Pictures paintLogo() {
    const std::vector<Letter> letters = logoLetters();
    double left = 0;
    for (const Letter& letter : letters) left -= letter.advance / 2;
    Canvas word(extent);
    for (const Letter& letter : letters) {
        word.draw(paintLetter(letter, left));
        left += letter.advance;
    }

    Canvas canvas(extent);
    paintSun(canvas, {0, 15}, 20);
    paintHorns(
        canvas,
        {{4, 27, 9}, {34, 20, 10}, {76, 21, 9}, {124, 27, 7}, {170, 27, 5}, {206, 17, 2.9}, {224, 2, 0.9}},
        7);
    // The letters' thickness, which runs back toward a point below the middle of the word.
    Canvas sides(extent);
    for (int back = 5; back > 0; --back)
        for (const auto [x, y] : extent)
            if (word.painted(x, y)) sides.set(x - roundInt(x * back / 260.0), y + back, flank(back * 0.45));
    sides.draw(word);
    sides.outline(ink, Canvas::Corners::Square);
    canvas.draw(sides);
    paintGlint(canvas, {-205, 50}, 7);
    paintGlint(canvas, {64, 50}, 5);
    return {{"title/logo", croppedAboutCentre(canvas)}};
}

}  // namespace art::title
